import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { JSHandle } from 'playwright-core';
import * as z from 'zod';
import { CONTENT_CAP, capText } from '../calls/cap.ts';
import { hasCode, reasonOf, unlessGone } from '../calls/errors.ts';
import { definePageOperation } from '../operation/define.ts';
import { target } from '../operation/inputs.ts';
import type { Evaluated } from '../tab/evaluate.ts';
import { describeDialog } from '../tab/shared-tab.ts';
import type { Tab } from '../tab/tab.ts';
import { asRef } from '../world/refs.ts';
import { resolve } from '../world/resolve.ts';

const USUAL_SECONDS = 15;
/** For opening the profile and waiting for the tab, before the code's own time starts. */
const OPENING_MS = 35_000;

type Prepared = [(...lists: Element[][]) => unknown, ...Element[][]];

/** The elements stay in the page: a handle for each would cost seconds where there are hundreds. */
async function gather(tab: Tab, wanted: string, into: JSHandle<Prepared>, index: number): Promise<void> {
  const place = asRef(wanted) ? await resolve(tab, wanted) : undefined;
  await (place?.world.locator(place.id) ?? tab.page.locator(wanted))
    .evaluateAll((elements, { into, index }) => void (into[index] = elements), { into, index })
    .catch((error: unknown) => {
      if (!/selector|engine|token/i.test(reasonOf(error))) throw error;
      throw new SzkrabokError('usage', `${JSON.stringify(wanted)} is no Playwright selector: ${reasonOf(error)}`);
    });
}

/** Calls the function in `code` with one array of elements for each target. Page code has no other way to Playwright's selectors. */
async function callWithElements(tab: Tab, code: string, targets: string[]): Promise<Evaluated> {
  const prepared = await tab.page.evaluateHandle<Prepared>(`[${code}\n]`);
  try {
    await Promise.all(targets.map((each, index) => gather(tab, each, prepared, index + 1)));
    const value = await prepared.evaluate(([run, ...lists]) => run(...lists));
    return { value, printed: typeof value === 'string' ? value : (JSON.stringify(value) ?? 'undefined') };
  } finally {
    prepared.dispose().catch(unlessGone);
  }
}

export const evaluate = definePageOperation({
  name: 'extract_evaluate',
  description: 'Run JavaScript in the page: an expression, statements or a function.',
  input: {
    code: z.string().min(1).max(10_000_000),
    targets: z.array(target).max(20).optional(),
    timeout: z.number().positive().optional().describe('Seconds until the code is stopped.'),
  },
  unlisted: ['targets', 'timeout'],
  effect: 'destructive',
  listed: true,
  command: { name: 'eval', positional: ['code'], prints: 'printed', examples: ["szkrabok eval 'document.title'"] },
  deadline: ({ timeout = USUAL_SECONDS }) => timeout * 1000 + OPENING_MS,
  async run(tab, { code, targets, timeout = USUAL_SECONDS }) {
    const { shared, session } = tab;
    // Asked first, as the code may read a password and then clear it or leave the page.
    await Promise.all([tab.notePasswords(), session.downloads.claim().catch(unlessGone)]);
    const overdue = AbortSignal.timeout(Math.min(Math.ceil(timeout * 1000), 2 ** 31 - 1));
    try {
      const { value, printed } = await shared.answered(
        targets
          ? callWithElements(tab, code, targets)
          : tab.evaluate(code, { signal: AbortSignal.any([tab.call.signal, overdue]) }),
        Infinity,
      );
      return { text: capText(session.masker.text(printed), CONTENT_CAP) || '""', data: { value, printed } };
    } catch (error) {
      if (overdue.aborted)
        throw new SzkrabokError(
          'timeout',
          `The code gave no value in ${timeout} s. If it was in a loop, it is stopped. To wait longer, add timeout, in seconds.`,
        );
      if (!shared.dialog || !hasCode(error, 'dialog_open')) throw error;
      const printed = `The code waits for a dialog, so it has no value yet. ${describeDialog(shared.dialog)}`;
      return {
        text: printed,
        data: { printed, dialog: { type: shared.dialog.type(), message: shared.dialog.message() } },
      };
    }
  },
});
