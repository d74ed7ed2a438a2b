/** A field that is about to get a value, and what is known of it afterwards. */
import {
  orWhen,
  type Place,
  quote,
  reach,
  type Ready,
  shorten,
  showsText,
  type Tab,
  type World,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Field } from './page/fields.ts';

export interface Entry {
  element: Ready;
  field: Field;
}

export interface Entered {
  /** What the reply should add, such as the formatting that the field gave to the text. */
  note?: string;
  /** The text went to something that does not hold it, so only the page's reaction can tell what came of it. */
  unchecked?: boolean;
  /** Why it cannot be told whether the field took the value. A form with such a field is not submitted. */
  doubt?: string;
  /** The value has been committed with Enter already. */
  committed?: boolean;
  /** Throws `not_taken` if the field no longer holds the value. It may give a `doubt`. */
  check?(): Promise<string | undefined> | Promise<void>;
}

/** Finds the field at a target, and waits a moment for it to be usable. */
export async function entryAt(tab: Tab, place: Place, inspected?: Field): Promise<Entry> {
  const { world } = place;
  const field = inspected ?? (await world.call('inspectField', place.id));
  const seen = await reach(tab, { world, id: field.visibleId }, 'keyboard');
  // An editor's keys go to a hidden element, while replies give the ref that snapshots show: that of its drawing.
  const own = field.drawsText &&
    field.visibleId !== field.id && {
      id: field.id,
      locator: world.locator(field.id),
      label: await tab.client.refs.write(world, [{ ...(await world.call('label', field.id)), id: field.visibleId }]),
    };
  const element = { ...seen, ...own };
  return { element: { ...element, name: await tab.nameOf(element) }, field };
}

/** Asks the page. Gives undefined if the element or the document has gone, as entering a value may cause. */
export async function unlessLeft<Value>(tab: Tab, ask: () => Promise<Value>): Promise<Value | undefined> {
  // The page answers nothing while its tab waits for another.
  if (tab.shared.traffic.navigation) return undefined;
  return ask().catch(orWhen(undefined, 'dead_ref', 'document_gone', 'loading'));
}

/** Asks after each of the page's next frames, until the answer is truthy. Gives the last answer. */
export async function overFrames<Answer>(
  tab: Tab,
  world: World,
  frames: number,
  ask: () => Promise<Answer>,
): Promise<Answer> {
  for (let frame = 1; ; frame++) {
    await unlessLeft(tab, () => world.call('pulse'));
    const answer = await ask();
    if (answer || frame >= frames) return answer;
  }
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

/** For a field that has left the page: the `doubt`, unless the value has led somewhere or is shown in the field's place. */
export async function doubtOfVanished(tab: Tab, { element, field }: Entry, value: string): Promise<string | undefined> {
  const { traffic } = tab.shared;
  const hasLedOn = traffic.navigation || element.world.gone || traffic.writes.own.length > 0;
  if (hasLedOn || field.oneTime || (value.trim() && (await showsText(tab, value.trim().slice(0, 100)))))
    return undefined;
  return `${element.label} left the page, which does not show the value`;
}
