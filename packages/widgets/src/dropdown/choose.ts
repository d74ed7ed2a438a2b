/** Choosing in a dropdown that the page draws, and judging by what the control then shows. */
import { hasCode, quote, shorten, type Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { doubtOfVanished, type Entered, type Entry, fieldNow, unlessLeft } from '../field/entry.ts';
import { disabledOption, loose, noSuchOption, notChosen, pick } from '../field/options.ts';
import { isRequesting } from '../field/recheck.ts';
import { Dropdown } from './dropdown.ts';
import type { ShownChoice } from './page/dropdown.ts';
import type { Row } from './page/list-rows.ts';

type Choice = Pick<Row, 'label' | 'aliases'>;

const namesOf = ({ label, aliases }: Choice): string[] => [label, ...aliases].map(loose);

/** Whether one of the texts is the choice, alone, in a list, or after a caption. */
function shows(texts: string[], choice: Choice): boolean {
  const parts = [texts.join(' '), ...texts].flatMap((text) => [text, ...text.split(/[,;:] /)]).map(loose);
  return namesOf(choice).some((name) => parts.includes(name));
}

async function shownChoiceOf(tab: Tab, entry: Entry): Promise<ShownChoice | undefined> {
  const { element, field } = entry;
  if (field.visibleId === field.id) return unlessLeft(tab, () => element.world.call('shownChoice', field.id));
  // Behind the widget is a select, and that is what its form sends.
  const select = await fieldNow(tab, entry);
  return select && { shown: select.options.filter(({ selected }) => selected).map(({ label }) => label), beside: [] };
}

/** A list that is always on show marks its choices in place. */
async function chooseInListbox(tab: Tab, entry: Entry, list: Dropdown, values: string[]): Promise<Entered> {
  const { element, field } = entry;
  for (const wanted of values) {
    const row = await list.find(wanted);
    if (!row) throw noSuchOption(element.label, wanted, [...list.seen.values()]);
    if (row.disabled) throw disabledOption(element.label, row);
    if (!(row.selected && field.multiple)) await list.choose(row);
  }
  return {
    async check() {
      await unlessLeft(tab, () => element.world.call('beginDropdown', field.id));
      const { rows } = await list.look();
      const marked = rows.filter(({ selected }) => selected).map(({ label }) => label);
      if (marked.length > 0 && values.some((wanted) => pick(rows, wanted)?.selected === false))
        throw notChosen(element.label, values, quote(marked.join(', ')));
    },
  };
}

/** Clicks the options that the control does not hold yet. Undefined if one is missing and may be typed instead. */
async function clickOptions(
  tab: Tab,
  entry: Entry,
  list: Dropdown,
  values: string[],
  mayType: boolean,
): Promise<Choice[] | undefined> {
  const { element, field } = entry;
  const chosen: Choice[] = [];
  for (const value of values) {
    const wanted = pick(field.options, value)?.label ?? value;
    const held = await shownChoiceOf(tab, entry);
    // A second click would take an option away again, and some lists leave out what is chosen.
    const typedOnly = field.isTextInput && loose(field.content) === loose(wanted);
    if (held && !typedOnly && shows(held.shown, { label: wanted, aliases: [] })) {
      chosen.push({ label: wanted, aliases: [] });
      continue;
    }
    const row = await list.find(wanted, mayType);
    if (!row && mayType) return undefined;
    if (!row && held && shows(held.beside, { label: wanted, aliases: [] })) continue;
    if (!row) throw noSuchOption(element.label, value, [...list.seen.values(), ...field.options]);
    if (row.disabled) throw disabledOption(element.label, row);
    const listed = held && !typedOnly && shows([...held.shown, ...held.beside], row);
    if (!listed && !row.ticked) await list.choose(row);
    chosen.push(row);
  }
  return chosen;
}

/** `type` enters the value as text, in a field that only suggests its options. */
export async function chooseFromDropdown(
  tab: Tab,
  entry: Entry,
  values: string[],
  type?: () => Promise<Entered>,
): Promise<Entered> {
  const { element, field } = entry;
  const { world, label } = element;
  if (values.length === 0)
    throw new SzkrabokError('usage', `${label} is not a plain select. To clear it, click what removes its values.`);
  const list = new Dropdown(tab, world, await world.call('beginDropdown', field.visibleId));
  if (field.role === 'listbox' && field.visibleId === field.id && (await list.look()).rows.length > 0)
    return chooseInListbox(tab, entry, list, values);

  const before = await shownChoiceOf(tab, entry);
  const chosen = await clickOptions(tab, entry, list, values, type !== undefined).catch(async (error: unknown) => {
    if (hasCode(error, 'not_found', 'blocked')) await list.clearSearch().then(() => list.close());
    throw error;
  });
  if (!chosen && type) {
    await list.clearSearch();
    try {
      const entered = await type();
      await list.close();
      await entered.check?.();
      return entered;
    } catch (error) {
      if (!hasCode(error, 'not_taken')) throw error;
      await list.close();
      throw list.seen.size > 0 ? noSuchOption(label, values.join(), [...list.seen.values()]) : error;
    }
  }
  const choices = chosen ?? [];
  const ticked = (await list.look()).rows.filter((row) => row.ticked);
  const closed = await list.close();

  const isShown = (now: ShownChoice, choice: Choice): boolean => shows([...now.shown, ...now.beside], choice);
  const others = [...list.seen.values()].filter((row) => !choices.some((choice) => choice.label === row.label));
  /** A control may shorten or count its values, and a menu shows none. */
  const isRefused = (now: ShownChoice): boolean => {
    const missing = choices.filter(
      (choice) => !isShown(now, choice) && !ticked.some((row) => row.label === choice.label),
    );
    if (missing.length === 0) return false;
    const unchanged = JSON.stringify(now) === JSON.stringify(before);
    const showsValues =
      field.isTextInput ||
      field.type !== '' ||
      field.visibleId !== field.id ||
      (field.role === 'combobox' && now.shown.length > 0);
    const known = [...others, ...choices];
    const onlyOptions = now.shown.length > 0 && now.shown.every((text) => known.some((row) => shows([text], row)));
    return onlyOptions || (unchanged && showsValues);
  };
  const said = (now: ShownChoice): string => {
    const inBox = choices.every((choice) => shows(now.shown, choice));
    const beside = now.beside.filter((text) => [...list.seen.values()].some((row) => shows([text], row)));
    const texts = inBox || beside.length === 0 ? now.shown : beside;
    return texts.length > 0 ? quote(shorten([...new Set(texts)].join(', '), 300)) : 'nothing';
  };

  let latest: ShownChoice | undefined;
  const isTaken = async (): Promise<boolean> => {
    latest = await shownChoiceOf(tab, entry);
    // Looking at the list takes one of the page's frames.
    return !latest || !isRefused(latest) || list.look().then(() => false);
  };
  const taken = await tab.until(() => (isRequesting(tab) ? tab.budgets.server : tab.budgets.reaction), isTaken, 0);
  const settled = latest;
  if (settled && !taken) throw notChosen(label, values, said(settled));
  const confirmed = settled && choices.every((choice) => isShown(settled, choice));
  const isMarked = choices.every((choice) => ticked.some((row) => row.label === choice.label));
  async function doubtOfUnshown(): Promise<string | undefined> {
    if (!settled) return doubtOfVanished(tab, entry, choices[0]?.label ?? '');
    const names = choices.map(({ label, aliases }) => [label, ...aliases]);
    const isElsewhere = await unlessLeft(tab, () => world.call('showsElsewhere', field.id, names));
    return isElsewhere === false ? `nothing shows that ${label} took the choice` : undefined;
  }
  return {
    unchecked: !confirmed,
    doubt: confirmed || isMarked ? undefined : await doubtOfUnshown(),
    note:
      settled &&
      `${label} ${confirmed ? 'holds' : 'shows'} ${said(settled)}${closed ? '' : ', and its list stays open'}.`,
    async check() {
      const later = await shownChoiceOf(tab, entry);
      if (!later) return;
      const hasLostAll = confirmed && !choices.some((choice) => isShown(later, choice));
      if (isRefused(later) || hasLostAll) throw notChosen(label, values, said(later));
    },
  };
}
