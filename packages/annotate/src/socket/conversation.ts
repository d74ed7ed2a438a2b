import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '@szkrabok/driver';
import type { Started } from '../actions/start.ts';
import type { Sent } from '../report/report.ts';
import { MAX_REPLY_CHARACTERS } from '../store/conversation.ts';
import { lineSplitter } from './lines.ts';
import { parseLine, type Delivery, type FromBrowser, type ToBrowser } from './protocol.ts';

const WAIT_SECONDS = 600;
const IDLE_MS = 1000;

/** Calls the `annotate` operation, and throws its error. */
export type Annotate = (args: Record<string, unknown>, signal?: AbortSignal) => Promise<Result>;

async function deliveryOf({ markdown, url, annotations }: Sent): Promise<Delivery> {
  if (annotations.length === 0) return { content: markdown, url };
  // A note whose picture was deleted is still worth delivering.
  const files = await Promise.allSettled(
    annotations.flatMap(({ screenshot }) => (screenshot ? [readFile(screenshot, 'base64')] : [])),
  );
  const screenshots = files.flatMap((file) =>
    file.status === 'fulfilled' ? [`data:image/png;base64,${file.value}`] : [],
  );
  return { content: markdown, url, annotations, screenshots };
}

/** Truncates an overlong reply instead of refusing it, because the sender cannot always send a shorter one. */
function fitted(text: string): string {
  if (text.length <= MAX_REPLY_CHARACTERS) return text;
  const notice = `…\n\n(Cut short: the whole has ${text.length} characters.)`;
  return text.slice(0, MAX_REPLY_CHARACTERS - notice.length).toWellFormed() + notice;
}

/** Serves one socket client until it disconnects. */
export class Conversation {
  private readonly left = new AbortController();
  private commands: Promise<unknown> = Promise.resolve();
  /** Counts `start` calls, so that the closing of a replaced toolbar is not mistaken for that of the current one. */
  private starts = 0;
  private open = false;
  private requestId: string | number | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly annotate: Annotate,
  ) {}

  /** `held` keeps messages that were fetched just as a client disconnected. The next client gets them. */
  async run(held: Delivery[]): Promise<void> {
    const refuse = (): void =>
      this.write({ type: 'ERROR', message: 'The line is over 32 MB and was skipped. Send less.' });
    const take = lineSplitter((line) => this.enqueue(line), refuse);
    this.socket.on('data', take);
    // The last line needs no newline.
    this.socket.on('end', () => take(Buffer.from('\n')));
    this.socket.on('close', () => this.left.abort());
    let failure = '';
    while (!this.socket.destroyed) {
      try {
        await this.listen(held);
        failure = '';
      } catch (error) {
        const { message } = error as Error;
        if (message !== failure) this.write({ type: 'ERROR', message });
        failure = message;
        await this.idle();
      }
    }
    await this.commands;
  }

  private async listen(held: Delivery[]): Promise<void> {
    await this.commands;
    while (held[0] && this.socket.writable) this.deliver(held.shift() as Delivery);
    const starts = this.starts;
    const { data } = await this.annotate({ action: 'wait', timeout: this.open ? WAIT_SECONDS : 5 }, this.left.signal);
    if (data.status === 'sent') held.push(await deliveryOf(data as Sent));
    if (data.status === 'sent' || data.status === 'waiting') return void (this.open = true);
    if (starts !== this.starts) return;
    if (this.open) this.end();
    await this.idle();
  }

  private async idle(): Promise<void> {
    // Rejects when the client leaves, which ends the pause as it should.
    await sleep(IDLE_MS, undefined, { signal: this.left.signal }).catch(() => undefined);
  }

  private deliver(delivery: Delivery): void {
    if (this.requestId === undefined) return this.write({ type: 'USER_MESSAGE', ...delivery });
    this.write({ type: 'ANNOTATIONS_COMPLETE', requestId: this.requestId, result: { success: true, ...delivery } });
    this.requestId = undefined;
  }

  private giveUpRequest(cancelled: boolean, reason: string): void {
    const requestId = this.requestId;
    this.requestId = undefined;
    if (requestId !== undefined)
      this.write({ type: 'ANNOTATIONS_COMPLETE', requestId, result: { success: false, cancelled, reason } });
  }

  private end(): void {
    this.open = false;
    this.giveUpRequest(true, 'The toolbar was closed before anything was sent.');
    this.write({ type: 'END_CHAT' });
  }

  private enqueue(line: string): void {
    let requestId: string | number | undefined;
    this.commands = this.commands
      .then(() => {
        const message = parseLine(line);
        if (message.type === 'START_ANNOTATION') requestId = message.id ?? undefined;
        return this.obey(message);
      })
      .catch(({ message }: Error) => this.write({ type: 'ERROR', message, requestId }));
  }

  private async obey(message: ToBrowser): Promise<unknown> {
    if (message.type === 'AGENT_RESPONSE') return this.annotate({ action: 'reply', text: fitted(message.content) });
    if (message.type === 'ERROR') return this.annotate({ action: 'reply', text: fitted(`Error: ${message.message}`) });
    this.starts++;
    this.giveUpRequest(false, 'A later START_ANNOTATION replaced this one.');
    const { data } = await this.annotate({ action: 'start', url: message.url ?? undefined });
    this.open = true;
    this.requestId = message.id ?? undefined;
    const { noWindow, view } = data as Started;
    // Sent as an ERROR because every client shows those to the person. It has no requestId because the request is still open.
    if (noWindow) this.write({ type: 'ERROR', message: noWindow, view });
  }

  private write(message: FromBrowser): void {
    if (this.socket.writable) this.socket.write(`${JSON.stringify(message)}\n`);
  }
}
