/** Selecting the options of a <select>. */
import { quote, selectOptions, type Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { doubtOfVanished, type Entered, type Entry, fieldNow } from '../field/entry.ts';
import { disabledOption, noSuchOption, notChosen, pick } from '../field/options.ts';
import type { Field } from '../field/page/fields.ts';
import { isRequesting } from '../field/recheck.ts';
import type { Widget } from '../field/widget.ts';

/** The options may be yet to come, as when they depend on the field before. */
async function withOptions(tab: Tab, entry: Entry, values: string[]): Promise<Field> {
  let { field } = entry;
  const hasAll = (): boolean => values.every((wanted) => pick(field.options, wanted));
  if (hasAll()) return field;
  const { budgets } = tab;
  const isThere = async (): Promise<boolean> => {
    field = (await fieldNow(tab, entry)) ?? field;
    return hasAll();
  };
  await tab.until(() => (isRequesting(tab) ? budgets.server : budgets.listRows), isThere, 50);
  return field;
}

async function chooseOptions(tab: Tab, entry: Entry, values: string[]): Promise<Entered> {
  const { element } = entry;
  const field = await withOptions(tab, entry, values);
  if (values.length > 1 && !field.multiple)
    throw new SzkrabokError('usage', `${element.label} takes one option, not ${values.length}.`);
  const chosen = values.map((wanted) => {
    const option = pick(field.options, wanted);
    if (!option) throw noSuchOption(element.label, wanted, field.options);
    if (option.disabled) throw disabledOption(element.label, option);
    return option;
  });

  const shown = field.options.filter((option) => chosen.includes(option)).map(({ label }) => label);
  const indexes = chosen.map((option) => field.options.indexOf(option));
  await element.world.call('expectEntry', field.id, shown.join(', '));
  await selectOptions(tab, element, indexes);
  tab.record({ kind: 'select', on: element.name, labels: chosen.map(({ label }) => label) });
  const keeps = ({ options }: Field): boolean =>
    chosen.every(({ value }) => options.some((option) => option.selected && option.value === value));
  const check = async (): Promise<string | undefined> => {
    const now = await fieldNow(tab, entry);
    if (!now) return doubtOfVanished(tab, entry, shown[0] ?? '');
    if (keeps(now)) return undefined;
    // A select that serves as a menu goes back to its prompt because it has worked.
    const atPrompt = now.options.every(
      ({ selected, value }, index) => !selected || value === '' || (index === 0 && field.options[0]?.selected),
    );
    const wrote = tab.shared.traffic.writes.own.length > 0;
    if (
      atPrompt &&
      (await element.world.call(
        'showsElsewhere',
        field.id,
        shown.map((label) => [label]),
      ))
    )
      return undefined;
    if (atPrompt && wrote) return `${element.label} went back to ${quote(now.content)}, as a menu does`;
    throw notChosen(element.label, values, quote(now.content));
  };
  return { check };
}

export const nativeSelect: Widget = {
  matches: ({ tag, id, visibleId }) => tag === 'select' && visibleId === id,
  select: chooseOptions,
  instead: 'interact_select',
};
