import { clickOn, quote, ready, shorten, SzkrabokError, Tab } from '@szkrabok/driver';
import type { Entered, Entry } from '../field/entry.ts';

/** `values` are the words, and perhaps a longer passage that says where. */
export async function selectWords(
  tab: Tab,
  { element, field }: Entry,
  [words = '', passage, ...rest]: string[],
): Promise<Entered> {
  const { world, label } = element;
  if (!words.trim() || rest.length > 0)
    throw new SzkrabokError(
      'usage',
      `For ${label}, give the words to select, and if they repeat, a passage around them.`,
    );
  await world.call('takeFocus', field.id, false);
  const { places, index, ends } = await world.call('selectWords', field.visibleId, words, passage);
  const quoted = quote(shorten(words, 60));
  if (places.length === 0)
    throw new SzkrabokError('not_found', `${label} does not show ${quoted}${passage ? ' in that passage' : ''}.`);
  if (places.length > 1) {
    const listed = places.slice(0, 5).map(quote).join(', ');
    throw new SzkrabokError(
      'ambiguous',
      `${label} has ${quoted} ${places.length} times: ${listed}. Give the passage as a second value.`,
    );
  }
  if (index !== undefined) tab.record({ kind: 'selectText', on: element.name, text: words, index });
  for (const [order, at] of ends?.entries() ?? []) {
    const [spot, modifiers] = [
      await ready(tab, { world, id: field.visibleId }, 'pointer', at),
      order > 0 ? ['Shift'] : undefined,
    ];
    await clickOn(tab, spot, { modifiers });
    tab.record({ kind: 'click', on: spot.name, position: spot.position, modifiers });
  }
  return { note: `${label} has ${quoted} selected.` };
}
