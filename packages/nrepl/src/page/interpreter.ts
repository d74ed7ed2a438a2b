import { Channel } from './channel.ts';
import { emptyMemory, type Kernel, loadKernel, type Memory, type Place } from './kernel.ts';
import { type Loader, loadScittle, type Scope } from './scope.ts';
import { seal } from './sealed.ts';
import tooling from './tooling.cljs' with { type: 'text' };
import { type Voice, Voices } from './voices.ts';

interface Program {
  name: string;
  source: string;
  libraries: string[];
}

/** One Scittle for a document. */
export class Interpreter {
  readonly kernel: Kernel;
  readonly voices: Voices;
  readonly #scope: Scope;
  readonly #libraries = new Set<string>();
  #tooling: ((question: string, ns: string, text: string) => unknown) | undefined;
  #adopted: Voice | undefined;

  readonly #userscripts: Voice = {
    heard: true,
    print: (stream, text) =>
      void (text === '\n' || console[stream === 'out' ? 'log' : 'error'](text.replace(/\n$/, ''))),
    request: async (name, addresses) => {
      if (name !== 'load') throw new Error('epupp.fs works only in code that an editor is evaluating.');
      const missing = addresses.find((address) => !this.has(String(address).replace(/^scittle:\/\/|\.js$/g, '')));
      if (missing) throw new Error(`A userscript gets ${missing} by naming it under :epupp/inject in its manifest.`);
      return true;
    },
  };

  constructor(core: Loader) {
    this.#scope = loadScittle(core);
    this.voices = new Voices(this.#userscripts);
    this.kernel = loadKernel(this.#scope, this.voices);
    this.kernel.lend('import', this.#scope.exported.import);
    addEventListener('error', (event) => this.#uncaught(event.error));
    addEventListener('unhandledrejection', (event) => this.#uncaught(event.reason));
  }

  has(library: string): boolean {
    return this.#libraries.has(library);
  }

  load(library: string, loader: Loader): void {
    if (this.has(library)) return;
    loader.call(window, this.#scope);
    this.#libraries.add(library);
    const { React = {}, ReactDOM = {} } = this.#scope;
    if (library === 'react')
      for (const [name, value] of Object.entries({ React, ReactDOM })) this.kernel.lend(name, value);
  }

  /** Gives a function that evaluates the next form of `code` each time it is called. */
  forms(code: string, voice: Voice, place: Place, memory: Memory): () => ReturnType<Kernel['step']> {
    const { exported } = this.#scope;
    const reader = exported.reader(code);
    const assigns = /set!\s+js\//.test(code);
    return () => {
      if (this.#adopted !== voice) this.kernel.adoptPrinters((print) => this.voices.printAs(voice, print));
      this.#adopted = voice;
      const result = this.voices.evaluateAs(voice, () => this.kernel.step(reader, place, memory, assigns));
      if (result && 'unreadable' in result)
        Object.assign(place, { line: exported.lineOf(reader), column: exported.columnOf(reader) });
      return result;
    };
  }

  /** Runs to the end without a pause, as `document-start` needs. Only the last form's promise is waited for. */
  async runScript(name: string, source: string): Promise<void> {
    const place = { ns: 'user', file: name };
    const next = this.forms(source, this.#userscripts, place, emptyMemory());
    try {
      let last: unknown;
      for (let result = next(); result; result = next()) {
        if ('error' in result) throw result.error;
        last = result.value;
      }
      await last;
    } catch (error) {
      // A bare string, since a JavaScript stack would show only the interpreter.
      throw this.kernel.explain(error, place).text;
    }
  }

  /** Gives a function that runs one of the userscripts that are due, by name, with its libraries. */
  prepare(due: string[], all: Program[], loaders: Record<string, Loader>): (name: string) => Promise<void> {
    // Other sites' scripts are dropped now, before the page can replace the built-ins that would handle them.
    const programs = all.filter(({ name }) => due.includes(name));
    return (name) => {
      const { source, libraries } = programs.find((program) => program.name === name) as Program;
      for (const library of libraries) this.load(library, loaders[library] as Loader);
      return this.runScript(name, source);
    };
  }

  /** Opens a channel to a szkrabok process over a CDP binding, and removes the binding from `window` to hide it from the page. */
  connect(binding: string): Channel {
    const send = Reflect.get(window, binding) as (payload: string) => void;
    Reflect.deleteProperty(window, binding);
    return new Channel(this, send);
  }

  ask(question: 'complete' | 'lookup', ns: string, text: string): unknown {
    this.#tooling ??= this.#scope.exported.scittle.core.eval_string(tooling) as () => unknown;
    return this.#tooling(question, ns, text);
  }

  #uncaught(error: unknown): void {
    const { editor } = this.voices;
    if (!(error instanceof Error) || !editor) return;
    const { ours, text } = this.kernel.explain(error, null);
    if (ours) editor.print('err', `Uncaught ${text}\n`);
  }
}

export function install(core: Loader): Interpreter {
  const interpreter = new Interpreter(core);
  seal(interpreter);
  return interpreter;
}
