import type { Completion, Delivery, FromBrowser, ToBrowser } from '../socket/protocol.ts';
import type { Pi, PiContent, PiContext } from './api.ts';
import { openBridge, type Bridge } from './bridge.ts';

export function contentOf({ content, screenshots = [] }: Delivery): PiContent[] {
  const images = screenshots.map((url): PiContent => ({
    type: 'image',
    mimeType: 'image/png',
    data: url.replace(/^.*?,/, ''),
  }));
  return [{ type: 'text', text: content }, ...images];
}

/** A Pi session's conversation with the page. */
export class PageChat {
  private readonly asking = new Map<string | number, (outcome: Completion | Error) => void>();
  private bridge: Promise<Bridge> | undefined;
  private context: PiContext | undefined;
  private open = false;

  constructor(private readonly pi: Pi) {}

  async start(context: PiContext, url: string | undefined, id?: string): Promise<void> {
    this.context = context;
    this.bridge ??= openBridge(
      context.cwd,
      (message) => this.hear(message),
      (reason) => this.lose(reason),
    ).catch((error: unknown) => {
      this.bridge = undefined;
      throw error;
    });
    (await this.bridge).send({ type: 'START_ANNOTATION', id, url });
    this.open = true;
  }

  /** Returns undefined if `signal` aborts. Anything that the person sends later arrives as an ordinary user message. */
  async ask(
    context: PiContext,
    url: string | undefined,
    id: string,
    signal: AbortSignal,
  ): Promise<Completion | undefined> {
    try {
      const outcome = await new Promise<Completion | Error | undefined>((resolve, reject) => {
        this.asking.set(id, resolve);
        signal.addEventListener('abort', () => resolve(undefined));
        this.start(context, url, id).catch(reject);
      });
      if (outcome instanceof Error) throw outcome;
      return outcome;
    } finally {
      this.asking.delete(id);
    }
  }

  tell(message: ToBrowser): void {
    if (this.open) void this.bridge?.then((bridge) => bridge.send(message));
  }

  async close(): Promise<void> {
    this.context = undefined;
    // A bridge that never opened has been reported, and has nothing to close.
    await (await this.bridge?.catch(() => undefined))?.close();
  }

  private hear(message: FromBrowser): void {
    const asker = 'requestId' in message ? this.asking.get(message.requestId ?? '') : undefined;
    if (message.type === 'END_CHAT') {
      this.open = false;
      this.context?.ui.notify('The annotation toolbar was closed.', 'info');
    } else if (message.type === 'ERROR') {
      if (asker) asker(new Error(message.message));
      else this.context?.ui.notify(message.message, message.view ? 'info' : 'error');
    } else if (message.type === 'USER_MESSAGE') this.enter(message);
    else if (asker) asker(message.result);
    else if (message.result.success) this.enter(message.result);
  }

  private enter(delivery: Delivery): void {
    this.open = true;
    this.pi.sendUserMessage(contentOf(delivery), { deliverAs: 'followUp' });
  }

  private lose(reason: string): void {
    this.bridge = undefined;
    this.open = false;
    for (const asker of this.asking.values()) asker(new Error(reason));
    this.context?.ui.notify(reason, 'error');
  }
}
