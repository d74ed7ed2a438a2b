/** What a person is asked about a write. The live view shows it. */
import type { Call, Field, SharedBrowser, SharedTab } from '@szkrabok/driver';

export interface Question {
  /** The call that has caused it, or the client's latest. */
  call: Call;
  browser: SharedBrowser;
  tab: SharedTab | undefined;
  action: string;
  /** `WS` for a WebSocket. */
  method: string;
  url: string;
  fields: Field[];
  /** The line that `alwaysAllow` adds to the person's config. */
  kind: string;
  alwaysAllow(): Promise<void>;
  /** Aborts when the question is to be taken away. */
  signal: AbortSignal;
}

export interface Answer {
  /** `run` allows the writes of all the rows of a job's run. */
  choice: 'once' | 'always' | 'run' | 'deny';
  reason?: string;
}

export interface Asking {
  /** It changes if the `szkrabok view` that serves it ends. */
  readonly address: string;
  /** How to reach that address from another machine. */
  readonly advice?: string;
  /** The question is in a window, or in a view that someone has open. */
  isSeen: boolean;
  answer: Promise<Answer>;
}

export type Ask = (question: Question) => Promise<Asking>;
