/** Selecting the options of a <select>. */
import { quote, selectOptions, type Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { type Entered, type Entry, fieldNow } from '../field/entry.ts';
import { disabledOption, noSuchOption, notChosen, pick } from '../field/options.ts';
import type { Widget } from '../field/widget.ts';

async function chooseOptions(tab: Tab, entry: Entry, values: string[]): Promise<Entered> {
  const { element, field } = entry;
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
  const check = async (): Promise<void> => {
    const now = await fieldNow(tab, entry);
    const kept = chosen.every(({ value }) => now?.options.some((option) => option.selected && option.value === value));
    if (now && !kept) throw notChosen(element.label, values, quote(now.content));
  };
  return { check };
}

export const nativeSelect: Widget = {
  matches: ({ tag, id, visibleId }) => tag === 'select' && visibleId === id,
  select: chooseOptions,
  instead: 'interact_select',
};
