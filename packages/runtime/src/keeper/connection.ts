/** Both ends of a connection to a keeper, which carries a line of JSON for each message. */
import type { Socket } from 'node:net';
import type { ErrorCode } from '../base/error-code.ts';
import { describeError, SzkrabokError } from '../base/error.ts';
import { within } from '../base/within.ts';

/** `hello`, `tabs`, `close` and `leave` are also sent to keepers of other builds, so they may only gain fields. */
interface Message {
  id: number;
  method?: string;
  params?: unknown;
  cancel?: true;
  /** The keeper sends this before it acts. A request that never got it has had no effect. */
  started?: true;
  event?: unknown;
  result?: unknown;
  error?: { code: ErrorCode; message: string };
}

const EXIT_MS = 5000;

const send = (socket: Socket, message: Message): void => void socket.write(`${JSON.stringify(message)}\n`);

/** Avoids readline, which also splits lines at U+2028 and U+2029. JSON does not escape those. */
function onMessage(socket: Socket, listener: (message: Message) => void): void {
  let unfinished = '';
  socket.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    try {
      for (const line of lines) listener(JSON.parse(line) as Message);
    } catch {
      // The peer does not speak this protocol.
      socket.destroy();
    }
  });
}

/** The keeper ended before it answered. */
export class Unanswered extends SzkrabokError {
  constructor(readonly started: boolean) {
    super('unreachable', "The profile's keeper ended before it answered. Try again.");
  }
}

interface RequestOptions<Event> {
  signal?: AbortSignal;
  onEvent?(event: Event): void;
}

export class KeeperConnection {
  readonly closed: Promise<void>;
  /** The keeper's process. */
  pid = 0;
  readonly #pending = new Map<number, (message?: Message) => void>();
  #lastId = 0;

  constructor(private readonly socket: Socket) {
    onMessage(socket, (message) => this.#pending.get(message.id)?.(message));
    this.closed = new Promise((resolve) => socket.once('close', () => resolve()));
    socket.once('close', () => this.#pending.forEach((hear) => hear()));
  }

  request<Result, Event = never>(method: string, params = {}, options: RequestOptions<Event> = {}): Promise<Result> {
    const { signal, onEvent } = options;
    const id = ++this.#lastId;
    const cancelled = (): SzkrabokError => new SzkrabokError('cancelled', 'The call was cancelled.');
    let started = false;
    let cancel: () => void;
    return new Promise<Result>((resolve, reject) => {
      if (signal?.aborted) return reject(cancelled());
      if (this.socket.destroyed) return reject(new Unanswered(false));
      cancel = () => (send(this.socket, { id, cancel: true }), reject(cancelled()));
      signal?.addEventListener('abort', cancel);
      this.#pending.set(id, (message) => {
        if (!message) reject(new Unanswered(started));
        else if (message.started) started = true;
        else if (message.event !== undefined) onEvent?.(message.event as Event);
        else if (message.error) reject(new SzkrabokError(message.error.code, message.error.message));
        else resolve(message.result as Result);
      });
      send(this.socket, { id, method, params });
    }).finally(() => {
      this.#pending.delete(id);
      signal?.removeEventListener('abort', cancel);
    });
  }

  /** Lets go of all that this connection holds. If that was the last hold, it resolves once the keeper has ended. */
  async leave(): Promise<void> {
    try {
      const { ending } = await this.request<{ ending: boolean }>('leave');
      if (ending) await within(EXIT_MS, this.closed);
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
    } finally {
      this.disconnect();
    }
  }

  disconnect(): void {
    this.socket.destroy();
  }
}

/** `signal` aborts when the request is cancelled or its sender disconnects. */
export type Handler = (params: never, signal: AbortSignal, emit: (event: object) => void) => unknown;

/** The keeper's side of a connection. */
export function serveConnection(socket: Socket, handlers: Record<string, Handler>): void {
  const running = new Map<number, AbortController>();
  socket.on('error', () => socket.destroy()).once('close', () => running.forEach((request) => request.abort()));

  async function answer({ id, method = '', params }: Message): Promise<void> {
    const request = new AbortController();
    running.set(id, request);
    send(socket, { id, started: true });
    try {
      const handler = Object.hasOwn(handlers, method) ? handlers[method] : undefined;
      if (!handler) throw new SzkrabokError('usage', `A keeper has no method "${method}".`);
      send(socket, {
        id,
        result: await handler(params as never, request.signal, (event) => send(socket, { id, event })),
      });
    } catch (error) {
      send(socket, { id, error: describeError(error) });
    } finally {
      running.delete(id);
    }
  }

  onMessage(socket, (message) => (message.cancel ? running.get(message.id)?.abort() : void answer(message)));
}
