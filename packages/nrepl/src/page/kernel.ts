import epupp from './epupp.cljs' with { type: 'text' };
import kernel from './kernel.cljs' with { type: 'text' };
import type { Stream } from './protocol.ts';
import type { Scope } from './scope.ts';

/** The current namespace and source position. Updated for each form. */
export interface Place {
  ns: string;
  file: string;
  line?: number;
  column?: number;
}

/** What a session keeps from one evaluation to the next: `*1` to `*3`, `*e`, and its print settings. */
export interface Memory {
  values: unknown[];
  error: unknown;
  printLength?: number;
  printLevel?: number;
}

export interface Explanation {
  /** What the code threw, without the interpreter's wrapping. */
  thrown: unknown;
  kind: string;
  text: string;
  /** Whether it came from interpreted code. */
  ours: boolean;
}

type FormResult = { value: unknown } | { error: unknown; unreadable?: true };

export interface Host {
  print(stream: Stream, text: string): void;
  request(name: string, args: unknown[]): Promise<unknown>;
}

/** The functions of kernel.cljs. */
export interface Kernel {
  /** Reads and evaluates the next form. Null at the end. `assigns` is whether it may hold a `(set! js/...)`. */
  step(reader: unknown, place: Place, memory: Memory, assigns: boolean): FormResult | null;
  print(value: unknown, memory: Memory): string;
  explain(error: unknown, place: Place | null): Explanation;
  recover(): void;
  lend(name: string, value: object): void;
  adoptPrinters(speak: (print: () => void) => void): void;
  manifestLibraries(value: unknown): string[] | null;
  hasNamespace(name: string): boolean;
}

export function emptyMemory(): Memory {
  return { values: [null, null, null], error: null };
}

export function loadKernel({ exported }: Scope, host: Host): Kernel {
  const start = exported.scittle.core.eval_string(kernel) as (host: Host) => Kernel;
  exported.scittle.core.eval_string(epupp);
  return start(host);
}
