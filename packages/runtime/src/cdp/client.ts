import { EventEmitter } from 'node:events';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { type Message, openWire, type Wire } from './wire.ts';

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

/** For `.catch()` on cleanup and on work that is repeated anyway, where a failure changes nothing. */
export const bestEffort = (): undefined => undefined;

/** A DevTools connection apart from Playwright's: it reaches workers, and answers while a tab hangs. */
export class Cdp {
  readonly closed: Promise<void>;
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #waiting = new Map<number, { sessionId?: string; settle: (reply: Message) => void }>();
  #lastId = 0;
  #open = true;

  constructor(private readonly wire: Wire) {
    wire.onmessage = (message) => {
      if (message.id !== undefined) this.#waiting.get(message.id)?.settle(message);
      else if (message.method) this.#events.emit(message.method, message.params, message.sessionId);
    };
    this.on('Target.detachedFromTarget', ({ sessionId }) => this.#abandon(sessionId));
    this.closed = new Promise((resolve) => {
      wire.onclose = () => {
        this.#open = false;
        this.#abandon();
        resolve();
      };
    });
  }

  #abandon(session?: string): void {
    for (const { sessionId, settle } of this.#waiting.values()) {
      if (!session || session === sessionId) settle({ error: { message: 'the browser or tab has closed' } });
    }
  }

  send<Method extends keyof Commands>(
    method: Method,
    params?: Commands[Method]['paramsType'][0],
    sessionId?: string,
  ): Promise<Commands[Method]['returnType']> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const settle = ({ result, error }: Message): void => {
        this.#waiting.delete(id);
        if (error) reject(new Error(`${method}: ${error.message}`));
        else resolve(result as Commands[Method]['returnType']);
      };
      this.#waiting.set(id, { sessionId, settle });
      if (this.#open) this.wire.send({ id, method, params, sessionId });
      else this.#abandon();
    });
  }

  on<Event extends keyof Events>(
    event: Event,
    listener: (params: Events[Event][0], sessionId?: string) => void,
  ): () => void {
    this.#events.on(event, listener);
    return () => void this.#events.off(event, listener);
  }

  close(): void {
    this.wire.close();
  }
}

/** A connection of the caller's own to an open browser, for the targets that Playwright does not show. */
export const openCdp = async (endpoint: string, timeout?: number): Promise<Cdp> =>
  new Cdp(await openWire(endpoint, timeout));
