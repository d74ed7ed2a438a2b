import { BUDGETS, ignoreBecause, output, type Tab, unlessGone } from '@szkrabok/driver';
import type { Question } from '../page/messages.ts';
import { PagePrompt } from '../prompt/page-prompt.ts';
import type { Answering } from '../prompt/prompt.ts';

const PAPER = { printBackground: true, preferCSSPageSize: true };

/** The protocol prints only a whole tab as it is now, so anything else is drawn in a tab of its own. */
async function printMarkup({ browser, shared, page }: Tab, markup: string): Promise<Buffer> {
  const sheet = await browser.newTab();
  sheet.user = shared.user;
  try {
    await (await sheet.cdp()).send('Emulation.setScriptExecutionDisabled', { value: true });
    // What is still loading after that is left off the paper.
    await sheet.page
      .setContent(markup, { timeout: shared.budgets.document })
      .catch(ignoreBecause('what has loaded is printed'));
    return await sheet.answered(sheet.page.pdf(PAPER), BUDGETS.longWork);
  } finally {
    await sheet.page.close();
    await page.bringToFront();
    browser.front.note();
  }
}

export class Print extends PagePrompt<Question & { kind: 'print' }> {
  protected readonly choices = 'Answer with interact_dialog: accept saves a PDF, at the path in text if you give one.';

  type = (): string => 'print';

  message = (): string => 'The page asks to print';

  override get outlivesDocument(): boolean {
    return this.question.markup !== undefined;
  }

  async prepare(tab: Tab, accept: boolean, text: string | undefined): Promise<Answering> {
    const { markup } = this.question;
    const destination = { path: text || undefined, advice: "Give a new file's path." };
    const file = accept ? await output(tab.call, destination, 'print', '.pdf') : undefined;
    return async (did) => {
      if (file) {
        const printing = markup ? printMarkup(tab, markup) : tab.shared.answered(tab.page.pdf(PAPER), BUDGETS.longWork);
        await file.save(await printing);
      }
      did(file ? `Printed to ${file.path}` : 'Cancelled printing.');
      // Printing the tab itself has given it the afterprint event, which a refusal sends.
      await this.send(file && !markup ? { kind: 'done' } : { kind: 'refuse' }).catch(unlessGone);
    };
  }
}
