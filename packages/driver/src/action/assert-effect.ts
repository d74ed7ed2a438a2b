import { ignoreBecause } from '../base/errors.ts';
import { rootFor } from '../browser/locator-root.ts';
import { ask } from '../browser/watching.ts';
import type { World } from '../browser/world.ts';
import type { Tab } from '../client/tab.ts';
import { ACTION_WATCH } from '../page/markup.ts';
import type { Telling } from '../page/telling.ts';
import type { Root } from '../spec/locator-code.ts';

/** Of the frames, those last acted in or seen. Each costs the action a few round trips. */
const MOST_FRAMES = 2;

/** Adds the telling change of the action that has just settled to the client's spec. `from` is where the tab was before it. */
export async function assertEffect(tab: Tab, worlds: World[], from: string): Promise<void> {
  const { trail } = tab.client;
  if (!trail?.awaitsAssertions) return;
  const [before, to] = [trail.knows(tab) ? from : '', tab.page.url()];
  const page = trail.page(tab);
  const [main, ...frames] = worlds.filter(({ gone }) => !gone);
  const asked = [main ?? [], frames.sort((a, b) => b.lastUsed - a.lastUsed).slice(0, MOST_FRAMES)].flat();
  const answers = await ask(asked, async (world): Promise<[Root, Telling] | undefined> => {
    const root = await rootFor(page, world);
    return root && [root, await world.call('telling', ACTION_WATCH, trail.assertions.question(root, before, to))];
  }).catch(ignoreBecause('the action stands without an assertion'));
  const told = [...(answers?.values() ?? [])].filter((answer) => answer !== undefined);
  trail.assert(tab, ...trail.assertions.after(page, before, to, told));
}
