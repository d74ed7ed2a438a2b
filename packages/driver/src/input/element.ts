/** Input that goes through one of Playwright's actions on an element. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Locator } from 'playwright-core';
import { hasCode, isTimeoutError, reasonOf } from '../base/errors.ts';
import type { Tab } from '../client/tab.ts';
import type { Place } from '../document/world.ts';
import type { Point } from '../steps/step.ts';
import type { Reached } from './reach.ts';

interface ActionOptions {
  position: Point | undefined;
  timeout: number;
  signal: AbortSignal;
}

/** Waits for input, which takes its own time and then the page's to handle it. */
export const handled = <Value>({ shared, budgets }: Tab, input: Promise<Value>): Promise<Value> =>
  shared.answered(input, budgets.input + budgets.answer);

/** The last thing in Playwright's call log that says why it was still waiting. */
function whyStuck(error: Error): string | undefined {
  const log = error.message.split('\n').map((line) => reasonOf(line).replace(/^[\s-]*(\d+ × )?/, ''));
  return log.findLast((line) =>
    /intercepts pointer events|is not (stable|visible|enabled|editable)|outside of the viewport|was detached/.test(
      line,
    ),
  );
}

/** Runs one of Playwright's actions on the element. If a dialog or a hang interrupts it, it is aborted, or it would happen later. */
export async function perform<Value>(
  tab: Tab,
  element: Reached,
  action: (locator: Locator, options: ActionOptions) => Promise<Value>,
): Promise<Value> {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, tab.call.signal]);
  try {
    return await handled(
      tab,
      action(element.locator, { position: element.position, timeout: tab.budgets.input, signal }),
    );
  } catch (error) {
    if (!isTimeoutError(error)) throw error;
    if (/performing \w+ action\W*(\[\d+m)?\s*$/.test(error.message)) {
      throw new SzkrabokError(
        'hung',
        `The page stopped answering while it handled the input to ${element.label}. Try a snapshot if it is only busy; nav_goto gets out of it.`,
      );
    }
    const gone = await element.world.call('label', element.id).then(
      () => false,
      (failure: unknown) => hasCode(failure, 'dead_ref', 'document_gone'),
    );
    const why = gone ? 'it left the page' : (whyStuck(error) ?? 'the page did not answer');
    throw new SzkrabokError(
      gone ? 'dead_ref' : 'blocked',
      `Nothing was done to ${element.label}: ${why}. Take a new snapshot.`,
    );
  } finally {
    stop.abort();
  }
}

export const hoverOver = (tab: Tab, element: Reached): Promise<void> =>
  perform(tab, element, (locator, options) => locator.hover(options));

export const fillIn = (tab: Tab, element: Reached, text: string): Promise<void> =>
  perform(tab, element, (locator, { timeout, signal }) => locator.fill(text, { timeout, signal }));

/** For a part of a control, such as its search box, which may be hidden. */
export const fillPart = (tab: Tab, { world, id }: Place, text: string): Promise<void> =>
  tab.shared.answered(world.locator(id).fill(text, { force: true, timeout: tab.budgets.input }));

export const selectOptions = (tab: Tab, element: Reached, indexes: number[]): Promise<unknown> =>
  perform(tab, element, (locator, { timeout, signal }) =>
    locator.selectOption(
      indexes.map((index) => ({ index })),
      { timeout, signal },
    ),
  );

export const setFiles = (tab: Tab, { world, id }: Place, files: string[]): Promise<void> =>
  tab.shared.answered(world.locator(id).setInputFiles(files, { timeout: tab.budgets.longWork }), Infinity);
