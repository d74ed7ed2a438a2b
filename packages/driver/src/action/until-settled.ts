import { stopWatching } from '../document/watching.ts';
import type { World } from '../document/world.ts';
import type { Tab } from '../client/tab.ts';
import { ACTION_WATCH } from '../page/shared-names.ts';
import { settle } from './settle.ts';

/** Waits as `nav_goto` does, for a document that someone else has just loaded. Call it in the tab's turn. */
export async function untilSettled(tab: Tab): Promise<void> {
  const { requests } = tab.shared.traffic;
  const worlds: World[] = [];
  requests.begin();
  requests.inputEnded();
  try {
    await settle(tab, worlds);
  } finally {
    requests.end();
    stopWatching(worlds, ACTION_WATCH, false);
  }
}
