/** Selecting options: of a <select>, or of a widget that is built from roles. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { shorten } from '../calls/cap.ts';
import type { Option } from '../page/fields.ts';
import { plain, quote } from '../page/markup.ts';
import type { Tab } from '../tab/tab.ts';
import { carryOut, perform, type Ready, ready } from './act.ts';
import { CLICK } from './click.ts';
import { type Entry, fieldNow } from './enter.ts';
import { literal } from './trail.ts';

const OPENING_MS = 1_500;

/** By label, then by value, then by label whatever its case and spacing. */
function pick<Choice extends Pick<Option, 'label' | 'value'>>(options: Choice[], wanted: string): Choice | undefined {
  const loose = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase();
  return (
    options.find(({ label }) => label === wanted) ??
    options.find(({ value }) => value === wanted) ??
    options.find(({ label }) => loose(label) === loose(wanted))
  );
}

function noSuchOption(where: string, wanted: string, options: { label: string }[]): SzkrabokError {
  const labels = plain(shorten(options.map(({ label }) => label).join(' | '), 1_000));
  return new SzkrabokError(
    'not_found',
    `${where} has no option ${quote(shorten(wanted, 60))}. ${labels ? `It has: ${labels}` : 'It shows none: click it, and look.'}`,
  );
}

export async function chooseOptions(tab: Tab, entry: Entry, values: string[]): Promise<void> {
  const { element, field } = entry;
  if (values.length > 1 && !field.multiple)
    throw new SzkrabokError('usage', `${element.label} takes one option, not ${values.length}.`);
  const chosen = values.map((wanted) => {
    const option = pick(field.options, wanted);
    if (!option) throw noSuchOption(element.label, wanted, field.options);
    if (option.disabled)
      throw new SzkrabokError('blocked', `The option ${quote(option.label)} of ${element.label} is disabled.`);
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
  const now = await fieldNow(entry);
  if (now && !chosen.every(({ value }) => now.options.some((option) => option.selected && option.value === value))) {
    tab.client.notices.add(`The page then set ${element.label} to ${quote(now.content)}.`);
  }
  const labels = chosen.map(({ label }) => `{ label: ${literal(label)} }`);
  tab.client.trail?.add(
    tab,
    `await ${element.code}.selectOption(${labels.length === 1 ? labels.join('') : `[${labels.join(', ')}]`});`,
  );
}

export async function chooseFromList(tab: Tab, { element, field }: Entry, values: string[]): Promise<void> {
  const { world } = element;
  const click = (what: Ready): Promise<void> => carryOut(tab, what, CLICK, () => undefined);
  for (const wanted of values) {
    let options = await world.call('shownOptions', field.id);
    if (options.length === 0) await click(element);
    for (const end = performance.now() + OPENING_MS; !pick(options, wanted) && performance.now() < end;) {
      await sleep(30, undefined, { signal: tab.call.signal });
      options = await world.call('shownOptions', field.id);
    }
    const option = pick(options, wanted);
    if (!option) throw noSuchOption(element.label, wanted, options);
    // Where several can be selected, a second click would unselect.
    if (!(option.selected && field.multiple)) await click(await ready(tab, { world, id: option.id }, 'pointer'));
  }
}
