/** What a program has done and printed that its client has not been told yet. */
import type { Result } from '@szkrabok/driver';

/** A verb's call, as a reply names it. */
export interface Said {
  /** Such as `click "Close"`. */
  what: string;
  /** Tells it from its like: its row, or else its page. */
  which?: string;
  line?: number;
  /** The verb only reads. */
  reads?: boolean;
  /** Its number among the program's calls. */
  call: number;
}

/** A call that wrote, was doubted, or failed. */
export interface Outcome extends Said {
  verdict: 'confirmed' | 'unconfirmed' | 'refused' | 'failed';
  /** The site's message, or the reason for the verdict. */
  why?: string;
}

export class Log {
  readonly outcomes: Outcome[] = [];
  readonly printed: unknown[][] = [];
  readonly notes = new Set<string>();
  readonly images: NonNullable<Result['images']> = [];
}
