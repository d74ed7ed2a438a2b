import { clickPlace, type Tab } from '@szkrabok/driver';
import type { Entry } from './entry.ts';

/** Clicks into a field as a person does before typing. One that lies under its own label or placeholder goes without. */
export async function clickIfFree(tab: Tab, { element: { world }, field }: Entry): Promise<boolean> {
  if ('obstacle' in (await world.call('prepare', field.visibleId, 'pointer'))) return false;
  await clickPlace(tab, { world, id: field.visibleId });
  return true;
}
