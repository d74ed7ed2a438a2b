import { setTimeout as sleep } from 'node:timers/promises';
import { type SharedTab, within } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { promptsOf } from './prompt/prompts-of.ts';

const REPORT_MS = 200;

/** Presses keys, and fails if the page got none: the browser drops them without a word while it shows a prompt of its own. */
export async function deliverKeys(tab: SharedTab, press: () => Promise<unknown>): Promise<void> {
  const prompts = promptsOf(tab);
  const { inputs } = prompts;
  const { relays } = prompts.calls;
  await tab.answered(press());
  if (prompts.inputs > inputs || tab.traffic.navigation) return;
  // A document that has gone or is busy may have had the key.
  const asking = relays.map((relay) => within(REPORT_MS, relay.call('expectsKeys', [])).catch(() => false));
  if (!(await Promise.all(asking)).includes(true) || prompts.inputs > inputs) return;
  await sleep(REPORT_MS);
  if (prompts.inputs > inputs) return;
  throw new SzkrabokError(
    'blocked',
    "The page did not get the key: one of the browser's own prompts seems to have it. The person can close that, and nav_goto leaves it.",
  );
}
