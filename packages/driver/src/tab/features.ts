/** What other packages add to a tab. The driver knows them only by these interfaces. */
import type { CDPSession } from 'playwright-core';
import type { Budgets } from '../base/budgets.ts';
import type { Area } from '../page/dom/geometry.ts';

/** A question that the browser has open in a tab. */
export interface Dialog {
  type(): string;
  message(): string;
  /** What is asked and how to answer, for a reply. */
  describe(): string;
  /** The page only asks what is on the clipboard. */
  readsClipboard?: boolean;
  /** Closes a dialog that has stopped the page's script. */
  dismiss?(): Promise<unknown>;
}

export const dialogData = (dialog: Dialog): { type: string; message: string } => ({
  type: dialog.type(),
  message: dialog.message(),
});

export interface Dialogs {
  /** `blocking` has to be answered before anything else. `next` is the one that interact_dialog would answer. */
  readonly open: { readonly blocking: Dialog | undefined; readonly next: Dialog | undefined };
  /** Ends the prompts that need no answer from a client that leaves the page. */
  abandon(): Promise<void>;
  /** Runs `press`, and fails if a prompt took the keys. */
  deliverKeys(press: () => Promise<unknown>): Promise<void>;
}

export interface Picture {
  type: 'png' | 'jpeg';
  quality?: number;
  scale: 'css' | 'device';
}

/** Conditions that a client has set, and that make the tab differ from the others. */
export interface Emulated {
  readonly budgets: Budgets;
  /** Whether the screen is not the window's own. Only `capture` can then take its picture. */
  readonly hasScreen: boolean;
  capture(area: Area, onScreen: boolean, picture: Picture): Promise<Buffer>;
  /** Sends the conditions again. Chromium forgets most of them whenever any session on the tab ends. */
  renew(): Promise<void>;
}

/** Follows one tab for as long as it is open. */
export interface TabFeature {
  /** Gets the tab's CDP session, before its first event. */
  follow(cdp: CDPSession): void;
  /** Gets the session of a frame in another process, once that frame has been read. */
  followFrame?(cdp: CDPSession): void;
  beginAction?(): Promise<void>;
  /** Settles when what the action has caused so far has its notices. The reply waits for that. */
  noted?(): Promise<unknown>;
  endAction?(): void;
}
