/** Selecting the options of a <select>. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Tab } from '../client/tab.ts';
import { literal } from '../client/trail.ts';
import { quote } from '../page/markup.ts';
import { perform } from './act.ts';
import { type Entered, type Entry, fieldNow } from './entry.ts';
import { disabledOption, noSuchOption, notChosen, pick } from './options.ts';

export async function chooseOptions(tab: Tab, entry: Entry, values: string[]): Promise<Entered> {
  const { element, field } = entry;
  if (values.length > 1 && !field.multiple)
    throw new SzkrabokError('usage', `${element.label} takes one option, not ${values.length}.`);
  const chosen = values.map((wanted) => {
    const option = pick(field.options, wanted);
    if (!option) throw noSuchOption(element.label, wanted, field.options);
    if (option.disabled) throw disabledOption(element.label, option);
    return option;
  });
  const indexes = chosen.map((option) => ({ index: field.options.indexOf(option) }));
  await element.world.call(
    'expectEntry',
    field.id,
    field.options
      .filter((option) => chosen.includes(option))
      .map(({ label }) => label)
      .join(', '),
  );
  await perform(tab, element, (locator, { timeout, signal }) => locator.selectOption(indexes, { timeout, signal }));
  const labels = chosen.map(({ label }) => `{ label: ${literal(label)} }`);
  tab.client.trail?.add(
    tab,
    `await ${element.code}.selectOption(${labels.length === 1 ? labels.join('') : `[${labels.join(', ')}]`});`,
  );
  const check = async (): Promise<void> => {
    const now = await fieldNow(tab, entry);
    const kept = chosen.every(({ value }) => now?.options.some((option) => option.selected && option.value === value));
    if (now && !kept) throw notChosen(element.label, values, quote(now.content));
  };
  return { check };
}
