/** The browser's prompts, for a person who sees the tab through a live view. */
import { Client, type Driver, type SharedTab, Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { ClipboardRead } from './kinds/clipboard.ts';
import { OpenPicker } from './kinds/pickers.ts';
import type { Prompt } from './prompt/prompt.ts';
import { type Attendant, promptsOf } from './prompt/prompts-of.ts';

export interface ShownPrompt {
  id: number;
  type: string;
  message: string;
  preset?: string;
}

export interface PromptAnswer {
  id: number;
  accept: boolean;
  text?: string;
  /** The files for a picker. */
  paths?: string[];
}

const ids = new WeakMap<Prompt, number>();
let lastId = 0;

export function attendPrompts(tab: SharedTab, attendant: Attendant): { ready: Promise<unknown>; leave(): void } {
  const prompts = promptsOf(tab);
  return { leave: prompts.attend(attendant), ready: prompts.ready };
}

export function nextPrompt(tab: SharedTab): ShownPrompt | undefined {
  const prompt = promptsOf(tab).open.next;
  if (!prompt) return undefined;
  const id = ids.get(prompt) ?? ++lastId;
  ids.set(prompt, id);
  const type = prompt instanceof ClipboardRead ? 'clipboard' : prompt.type();
  return { id, type, message: prompt.message(), preset: prompt.preset };
}

export async function answerPrompt(driver: Driver, shared: SharedTab, answer: PromptAnswer): Promise<void> {
  const { open } = promptsOf(shared);
  const prompt = open.all.find((each) => ids.get(each) === answer.id);
  if (!prompt) throw new SzkrabokError('no_dialog', 'That has been answered already.');
  // The person is no client: this one never joins the browser, so it has no tab, policy or hold there.
  await new Client(driver, 'person').run(
    async (call) => {
      const tab = new Tab(shared, call);
      const { accept, text, paths } = answer;
      const answering =
        prompt instanceof OpenPicker && paths
          ? prompt.choose(tab, paths)
          : await prompt.prepare(tab, accept, text ?? '');
      if (open.remove(prompt, `The person answered the ${prompt.type()} prompt.`)) await answering(() => undefined);
    },
    { profile: shared.browser.profile, shell: true },
  );
}
