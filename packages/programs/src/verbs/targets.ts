/** From a verb's target and its `in` to a target as tools take it. */
import { asNamed, asRef, hasSelectorSyntax, lookFor, quote, shorten } from '@szkrabok/driver';
import * as z from 'zod';
import { nameOfRow } from '../rows/match.ts';
import type { Context } from './verb.ts';

const row = z.strictObject({ $row: z.number() });

/** A number is a name too, such as a page's or an id's. */
export const target = z.union([z.string().min(1).max(4_000), z.number().transform(String), row]);
export type Target = z.output<typeof target>;

export const scoped = { in: target.optional() };

const TAG =
  '(body|main|nav|header|footer|aside|article|section|form|fieldset|dialog|table|thead|tbody|tr|ul|ol|li|h[1-6]|iframe)';
const STARTS_WITH_TAG = new RegExp(`^${TAG}($|[.,]| (${TAG}|td|a|p)\\b)`);

/** Whether the text points at an element by other means than its words. */
export const isNotWords = (text: string): boolean =>
  asRef(text) !== undefined ||
  asNamed(text)?.role !== undefined ||
  hasSelectorSyntax(text) ||
  STARTS_WITH_TAG.test(text);

const wordsOf = ({ rows }: Context, given: Target): string =>
  typeof given === 'string' ? given : nameOfRow(rows.get(given.$row));

/** The element's ref, if it is there now. */
export const find = ({ browsing }: Context, wanted: string): Promise<string | undefined> =>
  browsing.read('Looked for an element', async (tab) => {
    const place = asRef(wanted) ? tab.client.refs.find(wanted) : await lookFor(tab, wanted, 'looks', false);
    return place && (await place.world.call('isAlive', place.id)) ? tab.client.refs.refFor(place) : undefined;
  });

async function scopeOf(context: Context, scope: Target): Promise<string> {
  const { rows } = context;
  if (typeof scope !== 'string') return rows.refOf(rows.get(scope.$row));
  const known = rows.saying(scope);
  if (known && (await rows.isListShown(known))) return rows.refOf(known);
  return (
    (isNotWords(scope) && !context.texts.has(scope) && (asRef(scope) ?? (await find(context, scope)))) ||
    JSON.stringify(scope)
  );
}

export const asTarget = ({ texts }: Context, given: string): string =>
  texts.has(given) ? JSON.stringify(given) : given;

export async function toTarget(context: Context, given: Target, scope?: Target): Promise<string> {
  if (typeof given !== 'string') return scopeOf(context, given);
  const own = asTarget(context, given);
  return scope === undefined || asRef(own) ? own : `${own} in ${await scopeOf(context, scope)}`;
}

/** Has the reply name the verb's call by its target and its row. */
export function say(context: Context, given: Target | undefined, scope?: Target): void {
  const { said } = context.browsing;
  const row = typeof given === 'object' ? given : scope;
  if (given !== undefined)
    said.what += typeof given === 'string' ? ` ${given.includes('"') ? given : quote(shorten(given, 80))}` : ' a row';
  if (row !== undefined) said.which = quote(wordsOf(context, row));
}
