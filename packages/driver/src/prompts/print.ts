import { ignoreBecause, unlessGone } from '../base/errors.ts';
import { output } from '../client/save-file.ts';
import type { Tab } from '../client/tab.ts';
import type { Question } from '../page/prompts/messages.ts';
import { PagePrompt } from './page-prompt.ts';
import type { Step } from './prompt.ts';

const PRINT_MS = 30_000;
const LOAD_MS = 5_000;
const PAPER = { printBackground: true, preferCSSPageSize: true };

/** The protocol prints only a whole tab as it is now, so anything else is drawn in a tab of its own. */
async function printMarkup({ session, shared, page }: Tab, markup: string): Promise<Buffer> {
  const sheet = await session.newTab();
  sheet.policy = shared.policy;
  try {
    await (await sheet.cdp()).send('Emulation.setScriptExecutionDisabled', { value: true });
    // What is still loading after that is left off the paper.
    await sheet.page.setContent(markup, { timeout: LOAD_MS }).catch(ignoreBecause('what has loaded is printed'));
    return await sheet.answered(sheet.page.pdf(PAPER), PRINT_MS);
  } finally {
    await sheet.page.close();
    await page.bringToFront();
    session.front.note();
  }
}

export class Print extends PagePrompt<Question & { kind: 'print' }> {
  protected readonly choices = 'Answer with interact_dialog: accept saves a PDF, at the path in text if you give one.';

  type = (): string => 'print';

  message = (): string => 'The page asks to print';

  override get outlivesDocument(): boolean {
    return this.question.markup !== undefined;
  }

  async prepare(tab: Tab, accept: boolean, text: string | undefined): Promise<Step> {
    const { markup } = this.question;
    const wish = { path: text || undefined, advice: "Give a new file's path." };
    const file = accept ? await output(tab.call, wish, 'print', '.pdf') : undefined;
    return async (did) => {
      if (file) {
        const printing = markup ? printMarkup(tab, markup) : tab.shared.answered(tab.page.pdf(PAPER), PRINT_MS);
        await file.save(await printing);
      }
      did(file ? `Printed to ${file.path}` : 'Cancelled printing.');
      // Printing the tab itself has given it the afterprint event, which a refusal sends.
      await this.send(file && !markup ? { kind: 'done' } : { kind: 'refuse' }).catch(unlessGone);
    };
  }
}
