/** The verbs of fields and the keyboard. */
import { asRef, orWhen, SzkrabokError } from '@szkrabok/driver';
import * as z from 'zod';
import { answer, answerDialog } from './pointer.ts';
import { asTarget, say, scoped, target, toTarget } from './targets.ts';
import { type Context, defineVerb, optional } from './verb.ts';

const text = z.union([z.string(), z.number()]).transform(String);
const texts = z.union([text.transform((one) => [one]), z.array(text)]);
const value = z.union([text, z.boolean(), z.array(text)]);
type Value = z.output<typeof value>;

const fillOptions = z.strictObject({
  ...scoped,
  submit: optional(z.union([z.string(), z.boolean()])),
  ...answer,
});
type FillOptions = Partial<z.output<typeof fillOptions>>;

/** Enter goes to the last field without its losing the focus, since a box for a search or a new name closes when it does. */
async function enterIn({ browsing }: Context, field: string, last: Value): Promise<void> {
  const typed =
    typeof last === 'string' &&
    (await browsing
      .perform('interact_type', { target: field, text: last, submit: true })
      .catch(orWhen(false, 'wrong_target')));
  if (typed) return;
  await browsing.perform('workflow_fill_form', { fields: [{ target: field, value: last }] });
  await browsing.perform('interact_press', { key: 'Enter', target: field });
}

async function fillIn(
  context: Context,
  values: [string, Value][],
  { in: scope, submit, dialog }: FillOptions,
): Promise<void> {
  const { browsing } = context;
  const button = typeof submit === 'string' && submit !== 'Enter' ? submit : undefined;
  say(context, button ?? values[0]?.[0], scope);
  const suffix = scope === undefined ? '' : await toTarget(context, '', scope);
  const aimed = (name: string): string =>
    asRef(name) && !context.texts.has(name) ? name : asTarget(context, name) + suffix;
  const last = submit && !button ? values.pop() : undefined;
  let fields: { target: string; value: Value }[] = [];
  const send = async (submit?: string): Promise<void> => {
    if (fields.length > 0) await browsing.perform('workflow_fill_form', { fields, submit });
    else if (submit) await browsing.perform('interact_click', { target: submit });
    fields = [];
  };
  for (const [name, value] of values) {
    if (Array.isArray(value))
      await send().then(() => browsing.perform('interact_select', { target: aimed(name), values: value }));
    else fields.push({ target: aimed(name), value });
  }
  await send(button && aimed(button));
  if (last) await enterIn(context, aimed(last[0]), last[1]);
  await answerDialog(context, dialog);
  context.lastField = submit ? undefined : aimed(values.at(-1)?.[0] ?? '');
}

export const fill = defineVerb({
  usage: 'fill({Label: text, option, [options] or true}, button to click or true for Enter, {in, dialog})',
  tool: 'workflow_fill_form',
  input: [
    z.union([z.record(z.string().min(1), value), z.string().min(1)]),
    optional(z.union([value, fillOptions])),
    optional(fillOptions),
  ],
  async run(context, fields, second, options) {
    const isOptions = typeof second === 'object' && !Array.isArray(second);
    if (typeof fields !== 'string')
      await fillIn(
        context,
        Object.entries(fields),
        isOptions ? second : { ...options, submit: options?.submit ?? (second as FillOptions['submit']) },
      );
    else if (second !== undefined && !isOptions) await fillIn(context, [[fields, second]], options ?? {});
    else throw new SzkrabokError('usage', 'It has no value. Use fill({Label: value}).');
  },
});

const typeOptions = z.strictObject({
  ...scoped,
  submit: optional(z.boolean()),
  insert: optional(z.boolean()),
  literal: optional(z.boolean()),
});

export const type = defineVerb({
  usage: 'type(target, text, {in, submit, insert}), or type(text) at the focus',
  tool: 'interact_type',
  input: [z.union([text, target]), z.union([text, typeOptions]).optional(), optional(typeOptions)],
  async run(context, first, second, third) {
    const [given, text, { in: scope, ...how } = { in: undefined }] =
      typeof second === 'string' ? [first, second, third] : [undefined, first, second];
    say(context, given, scope);
    await context.browsing.perform('interact_type', {
      target: given && (await toTarget(context, given, scope)),
      text,
      ...how,
    });
  },
});

export const select = defineVerb({
  usage: 'select(target, option, [options] or words of an editor, {in})',
  tool: 'interact_select',
  input: [target, texts, optional(z.strictObject(scoped))],
  async run(context, given, values, options) {
    say(context, given, options?.in);
    await context.browsing.perform('interact_select', { target: await toTarget(context, given, options?.in), values });
  },
});

export const press = defineVerb({
  usage: 'press(key, target)',
  tool: 'interact_press',
  input: [z.string(), optional(target)],
  async run(context, key, given) {
    say(context, key);
    // `fill` has left its field, and Enter is meant for that.
    const field =
      given === undefined ? (/^enter$/i.test(key) ? context.lastField : undefined) : await toTarget(context, given);
    await context.browsing.perform('interact_press', { key, target: field });
  },
});

export const upload = defineVerb({
  usage: 'upload(target, path or [paths], {in}), or upload(path) for the only file field',
  tool: 'interact_upload',
  input: [z.union([target, z.array(z.string())]), optional(texts), optional(z.strictObject(scoped))],
  async run(context, first, paths, options) {
    const given = paths && !Array.isArray(first) ? first : 'input[type=file]';
    say(context, paths && given, options?.in);
    await context.browsing.perform('interact_upload', {
      target: await toTarget(context, given, options?.in),
      paths: paths ?? [first].flat(),
    });
  },
});

export const login = defineVerb({
  usage: 'login(user, password), login(user, password, code), or login(password)',
  tool: 'workflow_login',
  input: [optional(text), optional(text), optional(text)],
  async run({ browsing }, first, second, code) {
    await browsing.perform(
      'workflow_login',
      second === undefined ? { username: '', password: first } : { username: first ?? '', password: second, code },
    );
  },
});
