/** What passes between a program's thread and the process that carries out its verbs. Values are JSON. */

export interface Start {
  code: string;
  verbs: string[];
  /** The verbs whose value is printed where they stand alone as a statement. */
  reading: string[];
  args: Record<string, unknown>;
}

export interface Fault {
  message: string;
  line?: number;
  /** The error's code, if a verb failed. */
  code?: string;
  /** The number of that verb's call, from 1. */
  call?: number;
}

export interface VerbCall {
  verb: string;
  args: unknown[];
  line?: number;
  /** Where the call begins in the program's code. */
  at?: number;
}

export interface Ending {
  value?: unknown;
  fault?: Fault;
}

export type FromProgram = VerbCall | { printed: unknown[] } | { ending: Ending };

export interface Answer {
  value?: unknown;
  /** Properties that the value, or each of its rows, has without listing them. */
  hidden?: object | object[];
  /** For rows that were looked for: what finds them again. The program does not get it. */
  selector?: string;
  fault?: Fault;
}

export const LIMITS = {
  /** How long a program may compute between two verbs. */
  computingMs: 3_000,
  memoryMebibytes: 256,
  /** For all that it prints, and for each other message. */
  characters: 8_000_000,
  prints: 100_000,
};

/** The program's innermost line in a stack trace. */
export const lineIn = (stack: unknown): number | undefined =>
  Number(/program\.js:(\d+)/.exec(String(stack))?.[1]) || undefined;
