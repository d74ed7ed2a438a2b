import { randomUUID } from 'node:crypto';
import { ignoreBecause, type PageObject } from '@szkrabok/driver';
import { type Library, resolveLibraries, type UserscriptStore } from '@szkrabok/userscripts';
import * as z from 'zod';
import type { Answer, EvalEvent, EvalRequest, PageMessage } from '../page/protocol.ts';
import { loadLibraries, openInterpreter } from '../scittle/interpreter.ts';
import { Gate } from './gate.ts';

const id = z.number();
const text = z.string();
const PAGE_MESSAGE = z.discriminatedUnion('type', [
  z.object({ id, type: z.enum(['out', 'err']), text }),
  z.object({ id, type: z.literal('value'), text, ns: text, truncated: z.boolean() }),
  z.object({ id, type: z.literal('error'), text, ns: text, kind: text }),
  z.object({ id, type: z.literal('done') }),
  z.object({ id, type: z.literal('request'), name: text, args: z.array(z.unknown()) }),
]);

export type OnEvalEvent = (event: EvalEvent) => void;

/** State that is kept across a tab's navigations. */
export interface LinkOptions {
  store: UserscriptStore;
  allowWrite: boolean;
  /** The libraries that editors have asked for, which each new document is given again. */
  libraries: Set<Library>;
}

/** This process's connection to the interpreter of one document. */
export class Link {
  private readonly gate: Gate;
  /** Kept after an evaluation ends, because its callbacks may still print. */
  private readonly listeners = new Map<number, { session: string; listen: OnEvalEvent }>();
  private readonly endings = new Map<number, (error?: Error) => void>();
  private evaluations = 0;

  private constructor(
    readonly binding: string,
    readonly interpreter: PageObject,
    readonly channel: PageObject,
    private readonly options: LinkOptions,
  ) {
    this.gate = new Gate(options.allowWrite);
  }

  static async open(window: PageObject, executionContextId: number, options: LinkOptions): Promise<Link> {
    const interpreter = await openInterpreter(window);
    await loadLibraries(interpreter, [...options.libraries]);
    const name = `_${randomUUID().replaceAll('-', '')}`;
    await window.cdp.send('Runtime.addBinding', { name, executionContextId });
    const channel = await interpreter.callForObject('function(name){return this.connect(name)}', name);
    return new Link(name, interpreter, channel ?? interpreter, options);
  }

  /** Settles when the last form has a value. On abort, calls `stop` with the pending call that abandons the evaluation. */
  evaluate(
    request: EvalRequest,
    listen: OnEvalEvent,
    signal: AbortSignal,
    stop: (dropped: Promise<unknown>) => Promise<void>,
  ): Promise<void> {
    const id = ++this.evaluations;
    this.listeners.set(id, { session: request.session, listen });
    return this.gate.hold(request.code, async () => {
      const ended = new Promise<Error | undefined>((resolve) => this.endings.set(id, resolve));
      const abort = (): void => void stop(this.channel.invoke('abandon', id)).finally(() => this.endings.get(id)?.());
      signal.addEventListener('abort', abort);
      try {
        // Await this call even if the page navigates: only its own error tells whether the code had started.
        await this.channel.invoke('start', id, request).catch((error: unknown) => {
          if (!signal.aborted) throw error;
        });
        const error = await ended;
        signal.throwIfAborted();
        if (error) throw error;
      } finally {
        signal.removeEventListener('abort', abort);
        this.endings.delete(id);
      }
    });
  }

  receive(payload: string): void {
    let message: PageMessage;
    try {
      message = PAGE_MESSAGE.parse(JSON.parse(payload));
    } catch {
      // Only a page that has tampered with JSON garbles a message, and that must not end the server.
      return;
    }
    if (message.type === 'done') this.endings.get(message.id)?.();
    else if (message.type === 'request')
      void this.gate.prolong(() => this.answer(message.id, message.name, message.args));
    else this.listeners.get(message.id)?.listen(message);
  }

  async forget(session: string): Promise<void> {
    for (const [id, listener] of this.listeners) if (listener.session === session) this.listeners.delete(id);
    await this.channel.invoke('forget', session);
  }

  /** Fails the pending evaluations. Called when the document is gone. */
  end(): void {
    for (const end of this.endings.values()) end(new Error('The page navigated or closed.'));
  }

  private async serve(name: string, args: unknown[]): Promise<unknown> {
    if (name !== 'load') return this.gate.admit(name).run(this.options.store, args);
    const libraries = resolveLibraries(args.map(String));
    await loadLibraries(this.interpreter, libraries);
    for (const library of libraries) this.options.libraries.add(library);
    return true;
  }

  private async answer(id: number, name: string, args: unknown[]): Promise<void> {
    const answer: Answer = await this.serve(name, args).then(
      (value) => ({ value }),
      (error: Error) => ({ error: error.message }),
    );
    await this.channel.invoke('answer', id, answer).catch(ignoreBecause('the document that asked has gone'));
  }
}
