/** A field that is about to get a value, and what is known of it afterwards. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { shorten } from '../base/cap.ts';
import { hasCode } from '../base/errors.ts';
import type { Place } from '../browser/world.ts';
import type { Tab } from '../client/tab.ts';
import type { Field } from '../page/fields.ts';
import { quote } from '../page/markup.ts';
import { reach, type Ready } from './act.ts';

export interface Entry {
  element: Ready;
  field: Field;
}

export interface Entered {
  /** What the reply should add, such as the formatting that the field gave to the text. */
  note?: string;
  /** The text went to something that does not hold it, so only the page's reaction can tell what came of it. */
  unchecked?: boolean;
  /** Throws `not_taken` if the field no longer holds the value. */
  check?(): Promise<void>;
}

/** Finds the field at a target, and waits a moment for it to be usable. */
export async function entryAt(tab: Tab, place: Place, inspected?: Field): Promise<Entry> {
  const { world } = place;
  const field = inspected ?? (await world.call('inspectField', place.id));
  const seen = await reach(tab, { world, id: field.face }, 'keyboard');
  const typed = field.kind === 'code' && field.face !== field.id;
  const own = typed && {
    id: field.id,
    locator: world.locator(field.id),
    label: await tab.label({ world, id: field.id }),
  };
  const element = { ...seen, ...own };
  // The ref in a reply is the one that snapshots show.
  if (own)
    element.label = own.label.replace(/\[e\d+\]$/, `[${await tab.client.refs.refFor({ world, id: field.face })}]`);
  return { element: { ...element, code: (await tab.client.trail?.name(tab, element)) ?? '' }, field };
}

/** The answer of a page that may have moved on because of what was entered: then undefined. */
export async function unlessLeft<Value>(tab: Tab, ask: () => Promise<Value>): Promise<Value | undefined> {
  // The page answers nothing while its tab waits for another.
  if (tab.shared.traffic.navigation) return undefined;
  return ask().catch((error: unknown) =>
    hasCode(error, 'dead_ref', 'document_gone', 'loading') ? undefined : Promise.reject(error as Error),
  );
}

/** The field as it is now, or the one drawn in its place. Undefined if there is none. */
export const fieldNow = (tab: Tab, { element, field }: Entry): Promise<Field | undefined> =>
  unlessLeft(tab, () => element.world.call('fieldNow', field.id));

export const shownAs = ({ password }: Field, content: string): string =>
  password ? `${content.length} characters` : quote(shorten(content, 200));

export const notTaken = ({ element, field }: Entry, holds: string, when = ''): SzkrabokError =>
  new SzkrabokError(
    'not_taken',
    `${element.label} did not take the text: ${when}it holds ${shownAs(field, holds)}. The page limits or rewrites what goes there.`,
  );
