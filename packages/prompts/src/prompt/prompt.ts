import type { Dialog, Plan, Tab } from '@szkrabok/driver';

/** Something that the browser would ask a person, and that interact_dialog answers. */
export interface Prompt extends Dialog {
  /** Nothing else can be done in the tab until it is answered. */
  readonly blocks?: boolean;
  /** What the dialog's field holds at first. */
  readonly preset?: string;
  /** Checks the answer, and gives the function that carries it out. A mistake leaves the prompt open. */
  prepare(tab: Tab, accept: boolean, text: string | undefined): Answering | Promise<Answering>;
  /** Ends it because the client leaves the page. Without this, a prompt that blocks has to be answered first. */
  abandon?(): Promise<unknown>;
  /** Lets the browser show its own prompt, because the person has taken the tab. */
  release?(): Promise<unknown>;
}

export type Answering = Plan['run'];
