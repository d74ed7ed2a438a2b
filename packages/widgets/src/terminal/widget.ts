/** A terminal passes each key to a program. It has no text to replace, and would pass Control+a on too. */
import { eventsListenedFor, pressKey, Tab, type TypedText, typeKeys, unlessGone } from '@szkrabok/driver';
import { editor, focusEditor, typeInEditor } from '../editor/widget.ts';
import { type Entered, type Entry, unlessLeft } from '../field/entry.ts';
import type { Manner, Widget } from '../field/widget.ts';
import { typeInInput } from '../text-input/type.ts';

const PROMPT = /[$>#%❯] $/;

async function sendKeys(tab: Tab, { element, field }: Entry, text: TypedText, sent = 0): Promise<Entered> {
  await typeKeys(tab, text.value.slice(sent));
  tab.record({ kind: 'type', on: element.name, value: text.recorded() });
  // A terminal always shows a prompt or a cursor's line, so one with no text is drawn on a canvas.
  return {
    unchecked: true,
    note: field.drawsText && !field.content ? 'To read what it prints, take a screenshot.' : undefined,
  };
}

/** A textarea is a terminal's if it ends in a prompt and listens for keys, or if it keeps nothing of a key that the page has used. */
async function typeInTextarea(tab: Tab, entry: Entry, text: TypedText, manner: Manner): Promise<Entered> {
  const { element, field } = entry;
  const { world } = element;
  const listens = async (type: string): Promise<boolean> =>
    (await eventsListenedFor({ world, id: field.id })).has(type);
  if (field.drawsText) {
    // An editor's receiver listens for `cut`, and a terminal's does not.
    if (!(await world.call('keepsNoText', field.id)) || (await listens('cut')))
      return typeInEditor(tab, entry, text, manner);
    await focusEditor(tab, entry, false);
    return sendKeys(tab, entry, text);
  }
  const mayBeTerminal = manner.focus !== 'leaves' && !(await world.call('isInForm', field.id));
  if (mayBeTerminal && PROMPT.test(field.content) && (await listens('keydown'))) {
    await focusEditor(tab, entry, true);
    return sendKeys(tab, entry, text);
  }
  if (
    mayBeTerminal &&
    field.content === '' &&
    /^[!-~]/.test(text.value) &&
    ((await listens('keydown')) || (await listens('input')))
  ) {
    await focusEditor(tab, entry, false);
    await world.call('beginKey');
    await typeKeys(tab, text.value.slice(0, 1));
    if (await unlessLeft(tab, () => world.call('keyWasUsedUp', field.id))) return sendKeys(tab, entry, text, 1);
  }
  const entered = await typeInInput(tab, entry, text, { ...manner, insert: manner.insert && field.content !== '' });
  // Some pages look at the text only as a key goes up.
  if (manner.focus !== 'leaves' && (await listens('keyup').catch(unlessGone))) await pressKey(tab, 'Shift');
  return entered;
}

export const textarea: Widget = {
  ...editor,
  matches: ({ tag }) => tag === 'textarea',
  type: typeInTextarea,
};
