import type { Protocol } from 'devtools-protocol';
import type { Message, Wire } from '../cdp/wire.ts';

const BEAT_MS = 5000;
const MAX_MISSED_BEATS = 3;

interface Client {
  wire: Wire;
  /** The browser session that stands in for this client's connection. */
  root: string;
}

/** Shares one connection to a browser among many clients, each of which sees a connection of its own. */
export class Multiplexer {
  readonly closed: Promise<void>;
  readonly #clients = new Map<string, Client>();
  readonly #replies = new Map<number, (reply: Message) => void>();
  #lastId = 0;
  #open = true;

  constructor(private readonly upstream: Wire) {
    upstream.onmessage = (message) => this.#route(message);
    // A machine that drops off the network does not close its connection, so a heartbeat detects that.
    let missed = 0;
    const heartbeat = setInterval(() => {
      if (missed++ >= MAX_MISSED_BEATS) this.close();
      else this.#send({ method: 'Browser.getVersion' }, () => (missed = 0));
    }, BEAT_MS).unref();
    this.closed = new Promise((resolve) => {
      upstream.onclose = () => {
        this.#open = false;
        clearInterval(heartbeat);
        for (const { wire } of new Set(this.#clients.values())) wire.close();
        resolve();
      };
    });
  }

  #send(message: Message, onReply: (reply: Message) => void = () => {}): void {
    if (!this.#open) return;
    this.#replies.set(++this.#lastId, onReply);
    this.upstream.send({ ...message, id: this.#lastId });
  }

  #route(message: Message): void {
    if (message.id !== undefined) {
      this.#replies.get(message.id)?.(message);
      this.#replies.delete(message.id);
      return;
    }
    const client = this.#clients.get(message.sessionId ?? '');
    if (!client) return;
    const child = (message.params as Partial<Protocol.Target.AttachedToTargetEvent> | undefined)?.sessionId ?? '';
    if (message.method === 'Target.attachedToTarget') this.#clients.set(child, client);
    if (message.method === 'Target.detachedFromTarget') this.#clients.delete(child);
    client.wire.onmessage?.({
      ...message,
      sessionId: message.sessionId === client.root ? undefined : message.sessionId,
    });
  }

  async openWire(): Promise<Wire> {
    const reply = await Promise.race([
      new Promise<Message>((resolve) => this.#send({ method: 'Target.attachToBrowserTarget' }, resolve)),
      this.closed,
    ]);
    const root = (reply?.result as { sessionId?: string } | undefined)?.sessionId;
    if (!root) throw new Error('it does not answer in the DevTools protocol');
    const wire: Wire = {
      send: ({ id, sessionId, ...command }) => {
        const answer = ({ result, error }: Message): void => {
          if (this.#clients.has(root)) wire.onmessage?.({ id, sessionId, result, error });
        };
        // A client may not close the shared browser, so this only disconnects the client.
        if (command.method === 'Browser.close') wire.close();
        else this.#send({ ...command, sessionId: sessionId ?? root }, answer);
      },
      close: () => {
        if (!this.#clients.has(root)) return;
        for (const [sessionId, client] of this.#clients) if (client.root === root) this.#clients.delete(sessionId);
        this.#send({ method: 'Target.detachFromTarget', params: { sessionId: root } });
        wire.onclose?.();
      },
    };
    this.#clients.set(root, { wire, root });
    return wire;
  }

  close(): void {
    this.upstream.close();
  }
}
