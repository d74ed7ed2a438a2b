/**
 * A click that is known to have reached its element. Playwright's own check is no use here: unless it may also wait for a
 * navigation, it swallows a click that misses and reports success. It also waits two frames for an element that is at rest.
 */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { logFailure, orWhen } from '../base/errors.ts';
import type { Tab } from '../client/tab.ts';
import type { Place } from '../document/world.ts';
import type { Landing } from '../page/targets/aim.ts';
import type { Click } from '../steps/step.ts';
import { handled, perform } from './element.ts';
import { holdKeys } from './keys.ts';
import { reach, type Reached, type Ready, ready } from './reach.ts';
import { recorded } from './recorded.ts';

const ATTEMPTS = 3;

async function landingOn(tab: Tab, { world }: Reached): Promise<Landing> {
  const asked = world.call('landing');
  if (tab.shared.traffic.navigation) {
    // The page answers nothing while its tab waits for another.
    asked.catch(logFailure);
    return 'hit';
  }
  return asked.catch(orWhen<Landing>('hit', 'document_gone', 'loading'));
}

async function attempt(tab: Tab, given: Reached, press: Omit<Click, 'modifiers'>, wary: boolean): Promise<Landing> {
  const { world, id } = given;
  try {
    const element = (await world.call('aim', id, wary)) ? await reach(tab, given, 'pointer', given.at) : given;
    const { x, y } = element.point;
    // The spot is known, and a locator would take five more round trips and, on a new page, 50 ms to find it again.
    // A locator is also off by the frame's border in a cross-origin frame. It serves retries, as it allows for pinch zoom.
    if (world.owner || !wary) await handled(tab, tab.page.mouse.click(x, y, press));
    else
      await perform(tab, element, (locator, options) =>
        locator.click({ ...options, ...press, force: true, noWaitAfter: true }),
      );
  } catch (error) {
    world.call('landing').catch(logFailure);
    throw error;
  }
  return landingOn(tab, given);
}

/** Clicks, and records nothing. */
export async function clickOn(tab: Tab, element: Reached, { modifiers = [], ...press }: Click = {}): Promise<void> {
  using held = await holdKeys(tab, modifiers);
  for (let number = 1; number <= ATTEMPTS; number++) {
    // A scroll reaches the frames around an element a moment later.
    const landing = await attempt(tab, element, press, number > 1 || element.world.owner !== undefined);
    if (landing === 'hit') return;
    if (landing === 'unseen')
      throw new SzkrabokError(
        'blocked',
        `The click did not reach ${element.label}: something over it took it. Take a new snapshot.`,
      );
  }
  throw new SzkrabokError(
    'blocked',
    `${element.label} was not clicked: it moves away or gets covered as the pointer comes.`,
  );
}

export const clickReady = (tab: Tab, element: Ready): Promise<void> =>
  recorded(tab, { kind: 'click', on: element.name }, clickOn(tab, element));

export const clickPlace = async (tab: Tab, place: Place): Promise<void> =>
  clickReady(tab, await ready(tab, place, 'pointer'));
