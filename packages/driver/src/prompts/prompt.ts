import type { Dialog } from '../browser/dialog.ts';
import type { Tab } from '../client/tab.ts';

/** Something that the browser would ask a person, and that interact_dialog answers. */
export interface Prompt extends Dialog {
  /** Nothing else can be done in the tab until it is answered. */
  readonly blocks?: boolean;
  /** What the dialog's field holds at first. */
  readonly preset?: string;
  /** Checks the answer, and gives the step that carries it out. A mistake leaves the prompt open. */
  prepare(tab: Tab, accept: boolean, text: string | undefined): Step | Promise<Step>;
  /** Ends it because the client leaves the page. Without this, a prompt that blocks has to be answered first. */
  abandon?(): Promise<unknown>;
  /** Lets the browser show its own prompt, because the person has taken the tab. */
  release?(): Promise<unknown>;
}

/** It reports what it has done through `did`, before it waits for the effect. */
export type Step = (did: (what: string) => void) => Promise<unknown>;
