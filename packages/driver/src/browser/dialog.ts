import type { CDPSession } from 'playwright-core';

/** A question that the browser has open in a tab. The prompts folder makes and answers them. */
export interface Dialog {
  type(): string;
  message(): string;
  /** What is asked and how to answer, for a reply. */
  describe(): string;
  /** Closes a dialog that has stopped the page's script. */
  dismiss?(): Promise<unknown>;
}

/** What a tab needs of whatever looks after its dialogs. */
export interface DialogWatcher {
  /** The one that has to be answered before anything else. */
  readonly blocking: Dialog | undefined;
  follow(cdp: CDPSession): void;
  beginAction(): Promise<void>;
  endAction(): void;
}

export const summaryOf = (dialog: Dialog): { type: string; message: string } => ({
  type: dialog.type(),
  message: dialog.message(),
});
