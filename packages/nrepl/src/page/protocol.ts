export type Stream = 'out' | 'err';

export interface EvalRequest {
  session: string;
  code: string;
  ns: string;
  /** Fail if the namespace does not exist, rather than create it. */
  nsMustExist?: boolean;
  file?: string;
  line?: number;
  column?: number;
  /** Answer with the last value only, and load the libraries that a leading manifest names. */
  wholeFile?: boolean;
  /** The most characters of a value to print. */
  quota?: number;
}

export type EvalEvent =
  | { type: Stream; text: string }
  | { type: 'value'; text: string; ns: string; truncated: boolean }
  | { type: 'error'; text: string; ns: string; kind: string };

export const NO_NAMESPACE = 'namespace-not-found';

/** What the page sends. `id` is an evaluation's number, or for a `request` the number to answer it by. */
export type PageMessage = { id: number } & (
  EvalEvent | { type: 'done' } | { type: 'request'; name: string; args: unknown[] }
);

export type Answer = { value: unknown } | { error: string };

export interface Completion {
  candidate: string;
  type: string;
  ns?: string;
}

export interface SymbolInfo {
  ns?: string;
  name: string;
  type: string;
  doc?: string;
  arglists?: string[][];
  file?: string;
  line?: number;
  column?: number;
}
