/** From a verb's target and its `in` to a target as tools take it. */
import { asNamed, asRef, hasSelectorSyntax, lookFor, quote, shorten, SzkrabokError } from '@szkrabok/driver';
import * as z from 'zod';
import { nameOfRow } from '../rows/match.ts';
import type { Context } from './verb.ts';

const row = z.strictObject({ $row: z.number() });

/** A number is a name too, such as a page's or an id's. */
export const target = z.union([z.string().min(1).max(4_000), z.number().transform(String), row]);
export type Target = z.output<typeof target>;

/** Such as `{ Name: 'Ann' }`: the row that has those words in that column. */
const cell = z
  .record(z.string(), z.union([z.string().min(1), z.number().transform(String)]))
  .refine((given) => Object.keys(given).length === 1);
export type Scope = Target | z.output<typeof cell>;

export const scoped = { in: z.union([target, cell]).optional() };

const TAG =
  '(body|main|nav|header|footer|aside|article|section|form|fieldset|dialog|table|thead|tbody|tr|ul|ol|li|h[1-6]|iframe)';
const STARTS_WITH_TAG = new RegExp(`^${TAG}($|[.,]| (${TAG}|td|a|p)\\b)`);

/** Whether the text points at an element by other means than its words. */
export const isNotWords = (text: string): boolean =>
  asRef(text) !== undefined ||
  asNamed(text)?.role !== undefined ||
  hasSelectorSyntax(text) ||
  STARTS_WITH_TAG.test(text);

const isRow = (given: object): given is z.output<typeof row> => '$row' in given;

const wordsOf = ({ rows }: Context, given: Scope): string =>
  typeof given === 'string' ? given : isRow(given) ? nameOfRow(rows.get(given.$row)) : Object.values(given).join();

const rowWith = ({ browsing }: Context, [column, words]: [string, string]): Promise<string> =>
  browsing.read('Looked for a row', async (tab) => {
    const world = await tab.shared.world();
    let ids: number[] | undefined;
    await tab.until(tab.budgets.target, async () => (ids = await world.call('rowsWith', column, words))?.length, 50);
    if (!ids) throw new SzkrabokError('not_found', `No table has the column ${quote(column)}.`);
    const [id, other] = ids;
    if (id === undefined || other !== undefined)
      throw new SzkrabokError(
        other ? 'ambiguous' : 'no_results',
        `${other ? 'More than one' : 'No'} row has ${column} ${quote(words)}.`,
      );
    return tab.client.refs.refFor({ world, id });
  });

/** The element's ref, if it is there now. */
export const find = ({ browsing }: Context, wanted: string): Promise<string | undefined> =>
  browsing.read('Looked for an element', async (tab) => {
    const place = asRef(wanted) ? tab.client.refs.find(wanted) : await lookFor(tab, wanted, 'looks', false);
    return place && (await place.world.call('isAlive', place.id)) ? tab.client.refs.refFor(place) : undefined;
  });

async function scopeOf(context: Context, scope: Scope): Promise<string> {
  const { rows } = context;
  if (typeof scope !== 'string')
    return isRow(scope)
      ? rows.refOf(rows.get(scope.$row))
      : rowWith(context, Object.entries(scope)[0] as [string, string]);
  const known = rows.saying(scope);
  if (known && (await rows.isListShown(known))) return rows.refOf(known);
  return (
    (isNotWords(scope) && !context.texts.has(scope) && (asRef(scope) ?? (await find(context, scope)))) ||
    JSON.stringify(scope)
  );
}

export const asTarget = ({ texts }: Context, given: string): string =>
  texts.has(given) ? JSON.stringify(given) : given;

export async function toTarget(context: Context, given: Scope, scope?: Scope): Promise<string> {
  if (typeof given !== 'string') return scopeOf(context, given);
  const own = asTarget(context, given);
  return scope === undefined || asRef(own) ? own : `${own} in ${await scopeOf(context, scope)}`;
}

/** Has the reply name the verb's call by its target and its row. */
export function say(context: Context, given: Target | undefined, scope?: Scope): void {
  const { said } = context.browsing;
  const row = typeof given === 'object' ? given : scope;
  if (given !== undefined)
    said.what += typeof given === 'string' ? ` ${given.includes('"') ? given : quote(shorten(given, 80))}` : ' a row';
  if (row !== undefined) said.which = quote(wordsOf(context, row));
}
