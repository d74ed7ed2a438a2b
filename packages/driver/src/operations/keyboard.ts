import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { enterChoice, enterText } from '../action/enter.ts';
import { entryAt } from '../action/entry.ts';
import { focusedPlace, pressKey, typeKeys } from '../action/keys.ts';
import { observe } from '../action/observe.ts';
import { observeEntries, withNotes } from '../action/recheck.ts';
import { typedText } from '../action/typed-text.ts';
import { definePageOperation, type Result } from '../client/operation.ts';
import { resolve } from '../client/resolve.ts';
import type { Tab } from '../client/tab.ts';
import { target, textValue } from './inputs.ts';

/** Sends the text to a page that listens for keys with no field, as a game does. */
function typeAtPage(tab: Tab, text: string, submit?: boolean, verbatim?: boolean): Promise<Result> {
  const typed = typedText(tab, { origin: new URL(tab.page.url()).origin, password: false }, text, verbatim);
  return observe(tab, async (did) => {
    did(`Nothing has the focus, so the page got the text as key presses${submit ? ', and Enter' : ''}.`);
    await typeKeys(tab, typed.value);
    tab.client.trail?.add(tab, `await ${tab.client.trail.page(tab)}.keyboard.type(${typed.code()});`);
    if (submit) await pressKey(tab, 'Enter');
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
  listed: true,
  command: {
    name: 'type',
    positional: ['target', 'text'],
    examples: [
      'szkrabok type e7 "hello" --submit',
      "szkrabok type e8 '{{PASSWORD}}'",
      'szkrabok type --insert ", and more"',
    ],
  },
  async run(tab, { target, text, submit, insert, literal: verbatim }) {
    const place = target === undefined ? await focusedPlace(tab) : await resolve(tab, target);
    if (!place && insert) return typeAtPage(tab, text, submit, verbatim);
    if (!place)
      throw new SzkrabokError(
        'not_found',
        'Nothing has the focus. Give a target, or insert: true to send the page bare key presses.',
      );
    const entry = await entryAt(tab, place);
    return observeEntries(tab, async (did) => {
      const typed = `Typed into ${entry.element.label}`;
      if (!submit) did(`${typed}.`);
      const entered = await enterText(tab, entry, text, { insert, verbatim, focus: 'returns' });
      did(withNotes(`${typed}${submit ? ' and pressed Enter' : ''}.`, [entered], entry.element.label));
      if (!submit) return [entered];
      await pressKey(tab, 'Enter');
      return undefined;
    });
  },
});

export const select = definePageOperation({
  name: 'interact_select',
  description: 'Select options of any dropdown by label or value.',
  input: { target, values: z.array(textValue).max(1_000) },
  help: { values: 'the labels or values of the options' },
  effect: 'destructive',
  listed: true,
  command: { name: 'select', positional: ['target', 'values'], examples: ['szkrabok select e9 Norway'] },
  async run(tab, { target, values }) {
    const place = await resolve(tab, target);
    const entry = await entryAt(tab, place, await place.world.call('inspectField', place.id, true));
    return observeEntries(tab, async (did) => {
      const selected = `Selected in ${entry.element.label}.`;
      did(selected);
      const entered = await enterChoice(tab, entry, values);
      did(withNotes(selected, [entered], entry.element.label));
      return [entered];
    });
  },
});

export const press = definePageOperation({
  name: 'interact_press',
  description: 'Press a key, such as Enter or ControlOrMeta+a.',
  input: { key: z.string().min(1).max(100) },
  help: { key: 'a key or a combination' },
  effect: 'destructive',
  listed: true,
  command: { name: 'press', positional: ['key'], examples: ['szkrabok press Escape'] },
  async run(tab, { key }) {
    const before = await focusedPlace(tab);
    return observe(tab, async (did) => {
      did(`Pressed ${key}.`);
      await pressKey(tab, key);
      const after = tab.shared.traffic.navigation ? undefined : await focusedPlace(tab);
      if (after && (after.id !== before?.id || after.world !== before.world))
        did(`Pressed ${key}. The focus is on ${await tab.label(after)}.`);
    });
  },
});
