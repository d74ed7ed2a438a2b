/** The controls that may have taken the place of one that a job misses. */
import {
  isFieldRole,
  isItem,
  type Item,
  lookFor,
  lookUp,
  type MissedTarget,
  orWhen,
  type Place,
  readingsOf,
  type Tab,
} from '@szkrabok/driver';
import { aimAt, asOneTarget } from '../save/targets.ts';

const OFFERED = 5;

/** A target that finds the element, now and on later runs. Where the job names a row, it is one for use in that row. */
export async function targetFor(
  tab: Tab,
  place: Place,
  { target, isField }: MissedTarget,
): Promise<string | undefined> {
  const { wanted, scope } = readingsOf(target);
  const row = scope === undefined ? wanted.within && JSON.stringify(wanted.within) : scope;
  const { role, name } = await place.world.call('label', place.id);
  const words =
    name && (isField && /^\p{Lu}/u.test(name) ? name.replace(/[\s*:]+$/, '') : `${role} ${JSON.stringify(name)}`);
  const found =
    words &&
    (await lookFor(tab, row ? `${words} in ${row}` : words, isField ? 'fills' : 'acts', false).catch(
      orWhen(undefined, 'ambiguous'),
    ));
  if (found && found.id === place.id) return words;
  const lasting = await tab.client.driver.parts.createHistory().name(place);
  const aimed = aimAt(row ? { frames: [], parts: lasting.parts.slice(-1) } : lasting, [], isField);
  return aimed && asOneTarget(aimed);
}

/** Whether an ambiguous target is so because its list has several rows. */
export async function areInRows(tab: Tab, { target }: MissedTarget): Promise<boolean> {
  const [found] = await lookUp(tab, readingsOf(target).wanted, false, true);
  const [history, ids] = [tab.client.driver.parts.createHistory(), found?.ids.slice(0, 2) ?? []];
  const names = await Promise.all(ids.map((id) => found && history.name({ world: found.world, id })));
  return names.length > 0 && names.every((name) => name?.rowTexts);
}

/** As targets, the likeliest first. `others` are the targets of the same call, and `filled` the fields filled so far. */
export async function candidatesFor(
  tab: Tab,
  missed: MissedTarget,
  others: string[],
  filled: string[],
): Promise<string[]> {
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
  const isAlike = (item: Item | undefined): item is Item =>
    item !== undefined && isFieldRole(item.role) === missed.isField;
  const ids = found
    .filter((each) => each.world === world)
    .flatMap(({ ids, offers }) =>
      ids.length > 0
        ? ids
        : offers
            .map((offer) => offer.find(isItem))
            .filter(isAlike)
            .flatMap(({ id }) => id ?? []),
    );
  const wordsOf = (target: string): string | undefined => readingsOf(target).wanted.name?.toLowerCase();
  const targets = new Set<string>();
  const before = filled.slice(0, filled.includes(missed.target) ? filled.indexOf(missed.target) : undefined).at(-1);
  const last =
    before === undefined ? undefined : await lookFor(tab, before, 'fills', false).catch(orWhen(undefined, 'ambiguous'));
  for (const id of await world.call(
    'likeliest',
    [...new Set(ids)],
    wanted,
    missed.isField,
    last?.world === world ? last.id : undefined,
  )) {
    const target = await targetFor(tab, { world, id }, missed);
    if (
      target &&
      (missed.code === 'ambiguous' || !target.includes('>> nth=')) &&
      !others.map(wordsOf).includes(wordsOf(target)) &&
      targets.add(target).size >= OFFERED
    )
      break;
  }
  return [...targets];
}
