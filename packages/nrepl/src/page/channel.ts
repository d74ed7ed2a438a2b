import type { Interpreter } from './interpreter.ts';
import { emptyMemory, type Memory } from './kernel.ts';
import { Outbox } from './outbox.ts';
import { type Answer, type EvalEvent, type EvalRequest, NO_NAMESPACE } from './protocol.ts';
import type { Voice } from './voices.ts';

const MAX_PRINTED = 8_000_000;

interface Session {
  memory: Memory;
  /** The evaluation under way. */
  running?: number;
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}

/** The page's end of one szkrabok process's connection to the interpreter. */
export class Channel {
  readonly #interpreter: Interpreter;
  readonly #outbox: Outbox;
  readonly #sessions = new Map<string, Session>();
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #requests = 0;

  constructor(interpreter: Interpreter, send: (payload: string) => void) {
    this.#interpreter = interpreter;
    this.#outbox = new Outbox(send);
  }

  start(id: number, request: EvalRequest): void {
    const session = this.#sessions.get(request.session) ?? { memory: emptyMemory() };
    this.#sessions.set(request.session, session);
    session.running = id;
    void this.#evaluate(id, request, session).finally(() => {
      if (session.running === id) session.running = undefined;
      this.#outbox.post({ id, type: 'done' });
    });
  }

  /** Skips an evaluation's remaining forms, and cleans up in case it was interrupted in the middle of one. */
  abandon(id: number): void {
    for (const session of this.#sessions.values()) if (session.running === id) session.running = undefined;
    this.#interpreter.voices.silence();
    this.#interpreter.kernel.recover();
    this.#outbox.rest();
  }

  forget(session: string): void {
    this.#sessions.delete(session);
  }

  answer(id: number, answer: Answer): void {
    this.#waiting.get(id)?.(answer);
    this.#waiting.delete(id);
  }

  async #evaluate(id: number, request: EvalRequest, session: Session): Promise<void> {
    const { kernel, voices } = this.#interpreter;
    const { code, ns, file = 'repl', line = 1, column = 1, wholeFile, quota = MAX_PRINTED } = request;
    const { memory } = session;
    const post = (event: EvalEvent): void => this.#outbox.post({ id, ...event });
    if (request.nsMustExist && !kernel.hasNamespace(ns)) {
      return post({
        type: 'error',
        kind: NO_NAMESPACE,
        ns,
        text: `There is no namespace ${ns} in this page. Load its file first.`,
      });
    }
    const place = { ns, file };
    const voice = this.#voice(id, request.session, session);
    const next = this.#interpreter.forms('\n'.repeat(line - 1) + ' '.repeat(column - 1) + code, voice, place, memory);
    const show = (value: unknown): void => {
      const text = voices.evaluateAs(voice, () => kernel.print(value, memory));
      memory.values = [value, ...memory.values.slice(0, 2)];
      post({ type: 'value', ns: place.ns, text: text.slice(0, quota), truncated: text.length > quota });
    };
    try {
      let value: unknown = null;
      for (let result = next(); result; result = next()) {
        if ('error' in result) throw result.error;
        const libraries = wholeFile && kernel.manifestLibraries(result.value);
        value = libraries ? this.#request('load', libraries) : result.value;
        if (isPromise(value)) value = await value;
        if (session.running !== id) return;
        if (!wholeFile) show(value);
      }
      if (wholeFile) show(value);
    } catch (error) {
      if (session.running !== id) return;
      const { thrown, kind, text } = kernel.explain(error, place);
      memory.error = thrown;
      post({ type: 'error', ns: place.ns, kind, text });
    }
  }

  #voice(id: number, name: string, session: Session): Voice {
    const sessions = this.#sessions;
    return {
      get heard() {
        return sessions.has(name);
      },
      print: (stream, text) => this.#outbox.print(session.running ?? id, stream, text),
      request: (action, args) => this.#request(action, args),
    };
  }

  #request(name: string, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.#requests;
      this.#waiting.set(id, (answer) => ('error' in answer ? reject(new Error(answer.error)) : resolve(answer.value)));
      this.#outbox.post({ id, type: 'request', name, args });
    });
  }
}
