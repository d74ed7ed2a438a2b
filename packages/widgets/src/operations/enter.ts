import {
  type Action,
  beginSubmit,
  definePageOperation,
  execute,
  focusedPlace,
  type Plan,
  pressKey,
  refuseAfterDoubt,
  resolve,
  type Tab,
  target,
  textValue,
  typedText,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { enterChoice, enterText, typeAtFocus } from '../enter.ts';
import { type Entered, entryAt } from '../field/entry.ts';
import { confirmEntries, planEntries, withNotes } from '../field/recheck.ts';

/** Sends the text to a page that listens for keys with no field, as a game does. */
async function typeAtPage(tab: Tab, text: string, submit?: boolean, verbatim?: boolean): Promise<Plan> {
  const typed = await typedText(tab, { origin: new URL(tab.page.url()).origin, password: false }, text, verbatim);
  return {
    submits: submit,
    async run(did) {
      did(`Nothing has the focus, so the page got the text as key presses${submit ? ', and Enter' : ''}.`);
      await typeAtFocus(tab, typed);
      if (submit) await pressKey(tab, 'Enter');
    },
  };
}

export async function planType(
  tab: Tab,
  { target, text, submit, insert, literal: verbatim }: Action<'type'>,
): Promise<Plan> {
  const place = target === undefined ? await focusedPlace(tab) : await resolve(tab, target, 'fills');
  if (!place && insert) return typeAtPage(tab, text, submit, verbatim);
  if (!place)
    throw new SzkrabokError(
      'not_found',
      'Nothing has the focus. Give a target, or insert: true to send the page bare key presses.',
    );
  const entry = await entryAt(tab, place);
  if (submit) refuseAfterDoubt(tab);
  const { element, field } = entry;
  // With no target, nobody has said that a whole document is to go.
  const keepsText = target === undefined && !insert && (await place.world.call('holdsDocument', field.id));
  return planEntries(element, submit === true, async (did) => {
    const typed = `Typed ${keepsText ? 'at the caret of' : 'into'} ${element.label}`;
    if (!submit) did(`${typed}.`);
    const enter = (): Promise<Entered> =>
      enterText(tab, entry, text, { insert: insert || keepsText, verbatim, focus: 'returns' });
    const entered = await (target === undefined ? enter() : tab.entering(place, { target, value: text }, enter));
    const presses = submit && !entered.committed;
    if (presses) await confirmEntries([entered]);
    did(withNotes(`${typed}${presses ? ' and pressed Enter' : ''}.`, [entered], element.label));
    if (!presses) return [entered];
    await beginSubmit(tab, element);
    await pressKey(tab, 'Enter');
    return undefined;
  });
}

export const type = definePageOperation({
  name: 'interact_type',
  description: "Replace a field's text (no target: the focused one). insert: at the caret. submit: then Enter.",
  input: {
    target: target.optional(),
    text: textValue,
    submit: z.boolean().optional(),
    insert: z.boolean().optional(),
    literal: z.boolean().optional(),
  },
  unlisted: ['literal'],
  help: {
    text: 'what to type; {{NAME}} stands for a secret from the config',
    literal: 'type {{NAME}} as it stands',
    submit: 'press Enter afterwards',
    insert: 'type at the caret, and keep the text that is there',
  },
  effect: 'destructive',
  feed: { tried: 'type' },
  standard: true,
  command: {
    name: 'type',
    positional: ['target', 'text'],
    examples: [
      'szkrabok type e7 "hello" --submit',
      "szkrabok type e8 '{{PASSWORD}}'",
      'szkrabok type --insert ", and more"',
    ],
  },
  run: (tab, args) => execute(tab, { kind: 'type', ...args }),
});

export async function planSelect(tab: Tab, { target, values }: Action<'select'>): Promise<Plan> {
  const place = await resolve(tab, target, 'fills');
  const entry = await entryAt(tab, place, await place.world.call('inspectField', place.id, true));
  return planEntries(entry.element, false, async (did) => {
    const selected = `Selected in ${entry.element.label}.`;
    did(selected);
    const entered = await tab.entering(place, { target, value: values }, () => enterChoice(tab, entry, values));
    did(withNotes(selected, [entered], entry.element.label));
    return [entered];
  });
}

export const select = definePageOperation({
  name: 'interact_select',
  description: 'Select options of any dropdown by label or value, or words in an editor.',
  input: { target, values: z.array(textValue).max(1_000) },
  help: { values: 'the labels or values of the options' },
  effect: 'destructive',
  feed: { tried: 'choose an option' },
  standard: true,
  command: { name: 'select', positional: ['target', 'values'], examples: ['szkrabok select e9 Norway'] },
  run: (tab, args) => execute(tab, { kind: 'select', ...args }),
});
