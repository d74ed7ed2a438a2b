/** Puts a value into a field of any kind, and checks that the field took it. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Place } from '../browser/world.ts';
import type { Tab } from '../client/tab.ts';
import { chooseFromDropdown } from './choose-drawn.ts';
import { chooseOptions } from './choose.ts';
import { clickIfFree } from './click-field.ts';
import { type Entered, type Entry, entryAt } from './entry.ts';
import { focusedPlace, typeKeys } from './keys.ts';
import { pickDay } from './pick-day.ts';
import { setToggle } from './toggle.ts';
import { spansBoxes, typeInBoxes } from './type-boxes.ts';
import { typeInEditor } from './type-editor.ts';
import { type Manner, typeInInput } from './type-input.ts';
import { typedText } from './typed-text.ts';

export interface Typing extends Partial<Manner> {
  /** Type `{{NAME}}` as it stands. */
  verbatim?: boolean;
}

const INSTEAD: Record<string, string> = {
  select: 'interact_select',
  list: 'interact_select',
  file: 'interact_upload',
  slider: 'interact_press',
};
/** These are pressed by a space, so text must not go to them as keys. */
const PRESSED = /^(button|link|menuitem\w*|option|tab)$/;
const FRAMES_TO_OPEN = 15;

const takesText = ({ field }: Entry): boolean => /^(text|editor|code)$/.test(field.kind);

/** The field that comes in place of a stand-in, such as "Write here", once that gets the focus or a click. */
async function fieldBehind(tab: Tab, entry: Entry): Promise<Entry | undefined> {
  const { element, field } = entry;
  const earlier = await focusedPlace(tab);
  const arrived = async (frames: number): Promise<Entry | undefined> => {
    for (let frame = 0; frame < frames; frame++) {
      await element.world.call('pulse');
      const place = await focusedPlace(tab);
      if (!place || (place.world === earlier?.world && place.id === earlier.id)) continue;
      const { kind } = await place.world.call('inspectField', place.id);
      if (/^(text|editor|code)$/.test(kind)) return entryAt(tab, place);
    }
    return undefined;
  };
  if (field.invitesText && (await clickIfFree(tab, entry))) return arrived(FRAMES_TO_OPEN);
  await element.world.call('takeFocus', field.id, false);
  tab.client.trail?.add(tab, `await ${element.code}.focus();`);
  return arrived(3);
}

export async function enterText(tab: Tab, given: Entry, text: string, typing: Typing = {}): Promise<Entered> {
  const entry = (given.field.kind === 'other' && (await fieldBehind(tab, given))) || given;
  const { element, field } = entry;
  const { insert, focus = 'stays' } = typing;
  const handlesKeys =
    field.kind === 'other' && !PRESSED.test(field.role) && (await element.world.call('focused'))?.id === field.id;
  if (!takesText(entry) && !handlesKeys)
    throw new SzkrabokError(
      'wrong_target',
      `${element.label} takes no text. Use ${INSTEAD[field.kind] ?? 'interact_click'}, or aim at a textbox.`,
    );
  const typed = typedText(tab, field, text, typing.verbatim);
  if (handlesKeys) {
    await typeKeys(tab, typed.value);
    tab.client.trail?.add(tab, `await ${tab.client.trail.page(tab)}.keyboard.type(${typed.code()});`);
    return { unchecked: true, note: 'It is no text field, and got the text as key presses.' };
  }
  // Some editors keep their key receiver read-only until it has the focus.
  if (field.readonly && field.face === field.id) return pickDay(tab, entry, typed.value);
  if (field.kind !== 'text') return typeInEditor(tab, entry, typed, insert);
  if (spansBoxes(field, typed.value)) return typeInBoxes(tab, entry, typed);
  return typeInInput(tab, entry, typed, { insert, focus });
}

export function enterChoice(tab: Tab, entry: Entry, values: string[]): Promise<Entered> {
  const { kind, submits } = entry.field;
  if (kind === 'select') return chooseOptions(tab, entry, values);
  if (kind === 'list' || (/^(text|other)$/.test(kind) && !submits)) return chooseFromDropdown(tab, entry, values);
  throw new SzkrabokError(
    'wrong_target',
    `${entry.element.label} has no options to select. Use ${takesText(entry) ? 'interact_type' : 'interact_click'}.`,
  );
}

/** Enters a value in whatever way its field takes one, and leaves the field. */
export async function enterValue(tab: Tab, place: Place, value: string): Promise<Entered> {
  const found = await place.world.call('inspectField', place.id, true);
  if (found.kind === 'toggle') return setToggle(tab, place, found, value);
  const entry = await entryAt(tab, place, found);
  const { kind, suggests, invitesText, submits } = entry.field;
  const type = (): Promise<Entered> => enterText(tab, entry, value, { focus: 'leaves' });
  // Text that names a secret is never an option, and must not go into a search.
  if (kind === 'text' && suggests && value && !value.includes('{{'))
    return chooseFromDropdown(tab, entry, [value], type);
  const drawn = kind === 'other' && !invitesText && !submits;
  return kind === 'select' || kind === 'list' || drawn ? enterChoice(tab, entry, [value]) : type();
}
