/** The controls that may have taken the place of one that a job misses. */
import { isItem, lookUp, type MissedTarget, type Place, readingsOf, type Tab } from '@szkrabok/driver';
import { aimAt, asOneTarget } from '../save/targets.ts';

const OFFERED = 5;

/** A lasting target for the element. One that is `inRow` gets its row from the job's code. */
export async function targetFor(
  { client }: Tab,
  place: Place,
  isField: boolean,
  inRow: boolean,
): Promise<string | undefined> {
  const name = await client.driver.parts.createHistory().name(place);
  const aimed = aimAt(inRow ? { frames: [], parts: name.parts.slice(-1) } : name, [], isField);
  return aimed && asOneTarget(aimed);
}

export const isInRow = ({ target }: MissedTarget): boolean => {
  const { wanted, scope } = readingsOf(target);
  return (wanted.within ?? scope) !== undefined;
};

/** As targets, the likeliest first. `others` are the targets of the same call that were found. */
export async function candidatesFor(tab: Tab, missed: MissedTarget, others: string[]): Promise<string[]> {
  const { wanted, scope: ref } = readingsOf(missed.target);
  const search = { ...wanted, scope: ref === undefined ? undefined : tab.client.refs.find(ref) };
  const roles =
    missed.code === 'ambiguous'
      ? []
      : missed.isField
        ? ['field']
        : [...new Set([wanted.role ?? 'button', 'button', 'link'])];
  const found = await lookUp(tab, search, true, true);
  for (const role of roles) found.push(...(await lookUp(tab, { ...search, role, name: undefined }, false, true)));
  const world = found.at(-1)?.world;
  if (!world) return [];
  const ids = found
    .filter((each) => each.world === world)
    .flatMap(({ ids, offers }) =>
      ids.length > 0 || missed.isField ? ids : offers.flatMap((offer) => offer.find(isItem)?.id ?? []),
    );
  const wordsOf = (target: string): string | undefined => readingsOf(target).wanted.name?.toLowerCase();
  const targets = new Set<string>();
  for (const id of await world.call('likeliest', [...new Set(ids)], wanted.name ?? '', missed.isField)) {
    const target = await targetFor(tab, { world, id }, missed.isField, isInRow(missed));
    if (target && !others.map(wordsOf).includes(wordsOf(target)) && targets.add(target).size >= OFFERED) break;
  }
  return [...targets];
}
