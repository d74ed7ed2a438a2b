/** alert, confirm, prompt, and the question before leaving a page. */
import { quote, reasonOf, shorten, withSecrets } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Dialog, Page } from 'playwright-core';
import type { OpenPrompts } from '../prompt/open-prompts.ts';
import type { Prompt } from '../prompt/prompt.ts';

function describe(dialog: Dialog): string {
  const type = dialog.type();
  if (type === 'beforeunload')
    return 'The page asks whether to leave it, as it has unsaved changes. Answer with interact_dialog: accept leaves.';
  const preset = dialog.defaultValue() ? ` (default ${quote(shorten(dialog.defaultValue(), 60))})` : '';
  return `${type === 'alert' ? 'An' : 'A'} ${type} dialog is open: ${quote(shorten(dialog.message(), 350))}${preset}. Answer it with interact_dialog.`;
}

const promptFor = (dialog: Dialog): Prompt => ({
  type: () => dialog.type(),
  message: () => dialog.message(),
  describe: () => describe(dialog),
  blocks: true,
  preset: dialog.defaultValue(),
  dismiss: () => dialog.dismiss(),
  async prepare(tab, accept, text) {
    const answer =
      text === undefined ? dialog.defaultValue() : await withSecrets(tab.call, text, tab.page.url(), false);
    return async (did) => {
      await (accept ? dialog.accept(answer) : dialog.dismiss()).catch((error: unknown) => {
        throw new SzkrabokError('no_dialog', `The dialog had already been answered: ${reasonOf(error)}`);
      });
      if (dialog.type() === 'beforeunload') did(accept ? 'Chose to leave the page.' : 'Chose to stay on the page.');
      else did(`${accept ? 'Accepted' : 'Dismissed'} the ${dialog.type()} dialog.`);
      tab.record({
        kind: 'dialog',
        accept,
        text: dialog.type() === 'prompt' ? tab.browser.masker.text(answer) : undefined,
      });
    };
  },
});

export function followScriptDialogs(page: Page, open: OpenPrompts): void {
  const prompts = new WeakMap<Dialog, Prompt>();
  page.on('dialog', (dialog) => {
    const prompt = promptFor(dialog);
    prompts.set(dialog, prompt);
    open.add(prompt);
  });
  page.on('dialogclosed', (dialog) => {
    const prompt = prompts.get(dialog);
    const why = `The ${dialog.type()} dialog ${quote(shorten(dialog.message(), 100))} was answered by someone else.`;
    if (prompt) open.remove(prompt, why);
  });
}
