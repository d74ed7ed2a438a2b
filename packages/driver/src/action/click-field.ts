import type { Tab } from '../client/tab.ts';
import { carryOut, ready } from './act.ts';
import { CLICK } from './click.ts';
import type { Entry } from './entry.ts';

/** Clicks into a field as a person does before typing. One that lies under its own label or placeholder goes without. */
export async function clickIfFree(tab: Tab, { element: { world }, field }: Entry): Promise<boolean> {
  if ('obstacle' in (await world.call('prepare', field.face, 'pointer'))) return false;
  await carryOut(tab, await ready(tab, { world, id: field.face }, 'pointer'), CLICK, () => undefined);
  return true;
}
