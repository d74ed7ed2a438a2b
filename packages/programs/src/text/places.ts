import { asRef, matchesOf, type Place, Tab, worldOf } from '@szkrabok/driver';

/** All the elements that a selector or a role matches now. */
export async function placesOf(tab: Tab, target: string): Promise<Place[]> {
  const found = !asRef(target) && (await matchesOf(tab, target));
  if (!found) return [];
  const world = await worldOf(tab.shared, found.frame);
  const ids = await world.adopt((selector) => found.locator.locator(selector).count());
  return ids.map((id) => ({ world, id }));
}
