import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { act } from '../action/act.ts';
import { CLICK, clickOn } from '../action/click.ts';
import { enterChoice, enterText, entryAt } from '../action/enter.ts';
import { focusedPlace, pressKey } from '../action/keys.ts';
import { observe } from '../action/observe.ts';
import { literal } from '../action/trail.ts';
import { reasonOf } from '../calls/errors.ts';
import { withSecrets } from '../guards/secrets.ts';
import { definePageOperation } from '../operation/define.ts';
import { target, textValue } from '../operation/inputs.ts';
import { resolve } from '../world/resolve.ts';

export const click = definePageOperation({
  name: 'interact_click',
  description: 'Click. target: a ref such as e5, or a Playwright selector. Actions reply with what changed.',
  input: {
    target,
    button: z.enum(['left', 'right', 'middle']).optional(),
    count: z.number().int().min(1).max(3).optional(),
  },
  effect: 'destructive',
  listed: true,
  command: { name: 'click', positional: ['target'], examples: ['szkrabok click e4', 'szkrabok click "text=Sign in"'] },
  run(tab, { target, button = 'left', count: clickCount = 1 }) {
    const written = [button !== 'left' && `button: '${button}'`, clickCount > 1 && `clickCount: ${clickCount}`]
      .filter(Boolean)
      .join(', ');
    return act(tab, target, {
      ...CLICK,
      code: `click(${written && `{ ${written} }`})`,
      run: (_, element) => clickOn(tab, element, { button, clickCount }),
    });
  },
});

export const type = definePageOperation({
  name: 'interact_type',
  description: "Replace a field's text. submit: then press Enter.",
  input: { target, text: textValue, submit: z.boolean().optional(), literal: z.boolean().optional() },
  unlisted: ['literal'],
  effect: 'destructive',
  listed: true,
  command: {
    name: 'type',
    positional: ['target', 'text'],
    examples: ['szkrabok type e7 "hello" --submit', "szkrabok type e8 '{{PASSWORD}}'"],
  },
  async run(tab, { target, text, submit, literal: verbatim }) {
    const entry = await entryAt(tab, await resolve(tab, target));
    const typed = `Typed into ${entry.element.label}`;
    return observe(
      tab,
      async (did) => {
        if (!submit) did(`${typed}.`);
        await enterText(tab, entry, text, verbatim);
        if (!submit) return;
        did(`${typed} and pressed Enter.`);
        await pressKey(tab, 'Enter');
      },
      { checked: !submit },
    );
  },
});

export const select = definePageOperation({
  name: 'interact_select',
  description: 'Select options by label or value.',
  input: { target, values: z.array(textValue).max(1_000) },
  effect: 'write',
  listed: true,
  command: { name: 'select', positional: ['target', 'values'], examples: ['szkrabok select e9 Norway'] },
  async run(tab, { target, values }) {
    const entry = await entryAt(tab, await resolve(tab, target), true);
    const action = async (did: (what: string) => void): Promise<void> => {
      did(`Selected in ${entry.element.label}.`);
      await enterChoice(tab, entry, values);
    };
    return observe(tab, action, { checked: true });
  },
});

export const press = definePageOperation({
  name: 'interact_press',
  description: 'Press a key, such as Enter or Control+a.',
  input: { key: z.string().min(1).max(100) },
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

export const dialog = definePageOperation({
  name: 'interact_dialog',
  description: 'Answer an alert, confirm, prompt or leave-page dialog.',
  input: { accept: z.boolean(), text: textValue.optional() },
  effect: 'destructive',
  listed: true,
  despiteDialog: true,
  command: {
    name: 'dialog',
    positional: ['accept', 'text'],
    examples: ['szkrabok dialog accept', 'szkrabok dialog accept "my answer"', 'szkrabok dialog dismiss'],
  },
  async run(tab, { accept, text }) {
    const { shared, client } = tab;
    const open = shared.dialog;
    if (!open) {
      const other = tab.session.tabs().find((each) => each.dialog);
      const next = other
        ? `Tab ${other.number} has one: select it with nav_tabs.`
        : 'One that is part of the page is answered with interact_click.';
      throw new SzkrabokError('no_dialog', `This tab has no dialog open. ${next}`);
    }
    const answer = text === undefined ? open.defaultValue() : withSecrets(tab.call, text, tab.page.url(), false);
    const action = async (did: (what: string) => void): Promise<void> => {
      shared.dialog = undefined;
      client.notices.drop('dialog');
      await (accept ? open.accept(answer) : open.dismiss()).catch((error: unknown) => {
        throw new SzkrabokError('no_dialog', `The dialog had already been answered: ${reasonOf(error)}`);
      });
      did(`${accept ? 'Accepted' : 'Dismissed'} the ${open.type()} dialog.`);
      const code = accept
        ? `accept(${open.type() === 'prompt' ? literal(tab.session.masker.text(answer)) : ''})`
        : 'dismiss()';
      client.trail?.addBeforeLast(`${client.trail.page(tab)}.once('dialog', (dialog) => dialog.${code});`);
    };
    return observe(tab, action, { unwatched: true });
  },
});
