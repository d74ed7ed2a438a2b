import {
  type Action,
  capText,
  CONTENT_CAP,
  definePageOperation,
  type Dialog,
  dialogData,
  type Evaluated,
  everyMatch,
  execute,
  hasCode,
  ignoreBecause,
  LATE,
  logFailure,
  reasonOf,
  type Result,
  type Tab,
  target,
  TimelyStart,
  TOO_LATE,
  untilAborted,
} from '@szkrabok/driver';
import { promptsOf, valueOrPrompt } from '@szkrabok/prompts';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { JSHandle, Locator } from 'playwright-core';
import * as z from 'zod';
import { actsOnPage, asExpression } from './script.ts';

declare module '@szkrabok/driver' {
  interface Actions {
    evaluate: { code: string; targets?: string[]; timeout?: number };
  }
}

const USUAL_SECONDS = 15;
/** For opening the profile and waiting for the tab, before the code's own time starts. */
const OPENING_MS = 35_000;

type Prepared = [(...lists: Element[][]) => unknown, ...Element[][]];

/** The elements stay in the page: a handle for each would cost seconds where there are hundreds. */
const gather = (locator: Locator, into: JSHandle<Prepared>, index: number): Promise<void> =>
  locator.evaluateAll((elements, { into, index }) => void (into[index] = elements), { into, index });

/** Calls the function in `code` with one array of elements for each target. Page code has no other way to Playwright's selectors. */
async function callWithElements(tab: Tab, code: string, targets: string[], signal: AbortSignal): Promise<Evaluated> {
  const start = new TimelyStart(await tab.cdp(), signal);
  return untilAborted(signal, prepareAndCall(tab, code, targets, start)).catch(async (error: unknown) => {
    if (signal.aborted) await start.giveUp(tab.shared);
    throw error;
  });
}

async function prepareAndCall(tab: Tab, code: string, targets: string[], start: TimelyStart): Promise<Evaluated> {
  const orLate = (error: unknown): typeof LATE => {
    if (reasonOf(error).includes(TOO_LATE)) return LATE;
    throw error;
  };
  const timely = async <Value>(send: (guard: string) => Promise<Value>): Promise<Value> =>
    (await start.run<Value | typeof LATE>(
      (guard) => send(guard).catch(orLate),
      (value) => value === LATE,
    )) as Value;
  const { frame, locators } = await everyMatch(tab, targets);
  const prepared = await timely((guard) => frame.evaluateHandle<Prepared>(`${guard}[${code}\n]`));
  try {
    await Promise.all(locators.map((each, index) => gather(each, prepared, index + 1)));
    const value = await timely((guard) =>
      // Only its source goes to the page.
      prepared.evaluate(new Function('[run, ...lists]', `${guard} return run(...lists)`) as () => unknown),
    );
    return { value, printed: typeof value === 'string' ? value : (JSON.stringify(value) ?? 'undefined') };
  } finally {
    prepared.dispose().catch(logFailure);
  }
}

const waitsFor = (prompt: Dialog): Result => {
  const printed = `The code waits for a dialog, so it has no value yet. ${prompt.describe()}`;
  return { text: printed, data: { printed, dialog: dialogData(prompt) } };
};

export async function planEvaluate(
  tab: Tab,
  { code, targets, timeout = USUAL_SECONDS }: Action<'evaluate'>,
): Promise<Result> {
  const { shared, browser } = tab;
  // Asked first, as the code may read a password and then clear it or leave the page.
  await Promise.all([
    tab.notePasswords(),
    browser.downloads.claim().catch(ignoreBecause('a remote browser may refuse')),
    promptsOf(shared).take(),
  ]);
  const held = shared.passwords;
  const overdue = new AbortController();
  const dropLimit = shared.clock.after(timeout * 1000, () => overdue.abort());
  const signal = AbortSignal.any([tab.call.signal, overdue.signal]);

  try {
    const running = targets ? callWithElements(tab, code, targets, signal) : tab.evaluate(code, { signal });
    const outcome = await shared.answered(valueOrPrompt(tab, running), Infinity);
    if (actsOnPage(code))
      tab.record(
        targets
          ? { kind: 'omitted', text: 'a script that was given elements.' }
          : { kind: 'evaluate', code: asExpression(code) },
      );
    if ('describe' in outcome) return waitsFor(outcome);
    const { value, printed } = outcome;
    const masked = browser.masker.data({ value, printed }, { held });
    return { text: capText(masked.printed, CONTENT_CAP) || '""', data: masked };
  } catch (error) {
    if (overdue.signal.aborted)
      throw new SzkrabokError(
        'timeout',
        `The code gave no value in ${timeout} s. If it was in a loop, it is stopped; if the page was too busy to start it, it will not run. To wait longer, add timeout, in seconds.`,
      );
    if (!shared.dialog || !hasCode(error, 'dialog_open')) throw error;
    return waitsFor(shared.dialog);
  } finally {
    dropLimit();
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
  help: {
    code: 'the JavaScript to run',
    targets: 'targets to pass to the code, which must then be a function: it gets an array of elements for each',
  },
  effect: 'destructive',
  feed: { did: 'Ran a script in the page', tried: 'run a script in the page' },
  runsCode: true,
  reads: true,
  suitsAnyPage: true,
  standard: true,
  command: { name: 'eval', positional: ['code'], prints: 'printed', examples: ["szkrabok eval 'document.title'"] },
  deadline: ({ timeout = USUAL_SECONDS }) => timeout * 1000 + OPENING_MS,
  run: (tab, args) => execute(tab, { kind: 'evaluate', ...args }),
});
