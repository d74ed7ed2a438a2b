import { setTimeout as sleep } from 'node:timers/promises';
import { logFailure, type Tab } from '@szkrabok/driver';
import { ClipboardRead, copiedBy } from './kinds/clipboard.ts';
import type { Prompt } from './prompt/prompt.ts';
import { promptsOf } from './prompt/prompts-of.ts';

/** Code that opens a prompt without waiting for the answer returns its value within this time. */
const VALUE_MS = 500;

/** The value of a client's code, or the prompt that it seems to wait for. It may read back what that client has copied. */
export async function valueOrPrompt<Value>(tab: Tab, running: Promise<Value>): Promise<Value | Prompt> {
  const { open } = promptsOf(tab.shared);
  let stop = (): void => undefined;
  const prompted = new Promise<Prompt>((resolve) => {
    const consider = async (prompt: Prompt): Promise<void> => {
      const isOwnOrigin = prompt instanceof ClipboardRead && prompt.origin === URL.parse(tab.page.url())?.origin;
      const text = isOwnOrigin ? await copiedBy(tab, prompt.origin) : undefined;
      if (isOwnOrigin && text !== undefined && open.remove(prompt)) return prompt.send({ kind: 'text', text });
      await sleep(VALUE_MS);
      if (open.all.includes(prompt)) resolve(prompt);
    };
    stop = open.onAdded((prompt) => void consider(prompt).catch(logFailure));
  });
  try {
    return await Promise.race([running, prompted]);
  } finally {
    stop();
  }
}
