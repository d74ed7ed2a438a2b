/** Puts a value into a field of any kind, and checks that the field took it. */
import { focusedPlace, hasCode, type Place, type Tab, typedText, type TypedText, typeKeys } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { chooseFromDropdown } from './dropdown/choose.ts';
import { clickIfFree } from './field/click-field.ts';
import { type Entered, type Entry, entryAt, fieldNow, overFrames } from './field/entry.ts';
import type { Manner } from './field/widget.ts';
import { widgetFor } from './widgets.ts';

export interface Typing extends Partial<Manner> {
  /** Type `{{NAME}}` as it stands. */
  verbatim?: boolean;
}

/** These are pressed by a space, so text must not go to them as keys. */
const PRESSED = /^(button|link|menuitem\w*|option|tab)$/;
const FRAMES_TO_OPEN = 15;
const TRIES = 3;

/** The field that comes in place of a stand-in, such as "Write here", once that gets the focus or a click. */
async function fieldBehind(tab: Tab, entry: Entry): Promise<Entry | undefined> {
  const { element, field } = entry;
  const earlier = await focusedPlace(tab);
  const arrived = (frames: number): Promise<Entry | undefined> =>
    overFrames(tab, element.world, frames, async () => {
      const place = await focusedPlace(tab);
      if (!place || (place.world === earlier?.world && place.id === earlier.id)) return undefined;
      return widgetFor(await place.world.call('inspectField', place.id))?.type && entryAt(tab, place);
    });
  // A page that keeps its own selection sends keys there, wherever the focus is. Only a click moves that selection.
  const mayClick =
    field.invitesText || !(field.focused || PRESSED.test(field.role) || field.submits || element.role === 'clickable');
  if (mayClick && (await clickIfFree(tab, entry))) return arrived(field.invitesText ? FRAMES_TO_OPEN : 3);
  await element.world.call('takeFocus', field.id, false);
  tab.record({ kind: 'focus', on: element.name });
  return arrived(3);
}

export async function enterText(tab: Tab, given: Entry, text: string, typing: Typing = {}): Promise<Entered> {
  const entry = (!widgetFor(given.field) && (await fieldBehind(tab, given))) || given;
  const { element, field } = entry;
  const { insert, focus = 'stays', verbatim } = typing;
  const widget = widgetFor(field);
  if (widget?.type) return widget.type(tab, entry, await typedText(tab, field, text, verbatim), { insert, focus });
  const hasFocus = async (): Promise<boolean> => (await element.world.call('focused'))?.id === field.id;
  if (widget || PRESSED.test(field.role) || !(await hasFocus()))
    throw new SzkrabokError(
      'wrong_target',
      `${element.label} takes no text. Use ${widget?.instead ?? 'interact_click'}, or aim at a textbox.`,
    );
  const typed = await typedText(tab, field, text, verbatim);
  if (typed.value !== text && !(await hasFocus()))
    throw new SzkrabokError('not_taken', `${element.label} lost the focus while the secret was fetched.`);
  await typeAtFocus(tab, typed);
  return { unchecked: true, note: 'It is no text field, and got the text as key presses.' };
}

export async function typeAtFocus(tab: Tab, text: TypedText): Promise<void> {
  await typeKeys(tab, text.value);
  tab.record({ kind: 'type', value: text.recorded() });
}

export function enterChoice(tab: Tab, entry: Entry, values: string[]): Promise<Entered> {
  const widget = widgetFor(entry.field);
  if (widget?.select) return widget.select(tab, entry, values);
  // Many dropdowns are plain elements, with nothing in their markup to tell them by.
  if (!widget && !entry.field.submits) return chooseFromDropdown(tab, entry, values);
  throw new SzkrabokError(
    'wrong_target',
    `${entry.element.label} has no options to select. Use ${widget?.type ? 'interact_type' : 'interact_click'}.`,
  );
}

/** Enters a value in whatever way its field takes one, and leaves the field. */
export async function enterValue(tab: Tab, place: Place, value: string): Promise<Entered> {
  const field = await place.world.call('inspectField', place.id, true);
  const widget = widgetFor(field);
  if (widget?.set) return widget.set(tab, place, field, value);
  const entry = await entryAt(tab, place, field);
  // The page may redraw the form for the fields before, just as this one is being typed into.
  const type = (into = entry, tries = TRIES): Promise<Entered> =>
    enterText(tab, into, value, { focus: 'leaves' }).catch(async (error: unknown) => {
      const now = tries > 1 && hasCode(error, 'not_taken') ? await fieldNow(tab, into) : undefined;
      if (!now || now.drawing === into.field.drawing) throw error;
      return type({ ...into, field: now }, tries - 1);
    });
  // Text that names a secret is never an option, and must not go into a search. A code editor suggests words, not values.
  if (widget?.type && widget.select && field.suggests && !field.drawsText && value && !value.includes('{{'))
    return widget.select(tab, entry, [value], type);
  const onlySelects = widget ? widget.select && !widget.type : !field.invitesText && !field.submits;
  return onlySelects ? enterChoice(tab, entry, [value]) : type();
}
