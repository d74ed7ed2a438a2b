/** Says what a write's success looked like, as the argument of `expect`. */
import { escapePattern, readingsOf, type Step } from '@szkrabok/driver';
import type MagicString from 'magic-string';
import type { MadeCall, Transcript } from '../../run/transcript.ts';
import { generalPath, pathOf, requestOf } from '../../verbs/patterns.ts';
import { type CallSite, codeOf, type Outline, textOf, valueAt } from '../file/outline.ts';

const MOST = { columns: 3, requests: 4, characters: 120 };
const ONLY_ENTERS = /^(fill|type|select)$/;

export interface Known {
  /** The values of the parameters. */
  values: string[];
  /** Takes secrets out of a page's text. */
  hide(text: string): string;
  /** The values will not be turned into parameters afterwards, so none may stay. */
  isFinal?: boolean;
}

export interface Success {
  sends?: string | string[];
  at?: string;
  says?: string;
}

export const hasWritten = ({ writes, action, isSave }: Step): boolean =>
  action.kind !== 'login' && (Boolean(writes?.length) || isSave === true);

/** The words that the steps were about. Another run has others. */
const subjectsOf = (steps: Step[]): string[] =>
  steps.flatMap(({ action, entries = [], gestures }) => [
    ...entries.flatMap(({ value }) => value),
    ...gestures.flatMap((gesture) => ('on' in gesture && gesture.on?.rowTexts?.slice(0, 3)) || []),
    ...[('target' in action && action.target && readingsOf(action.target).wanted.within) || []].flat(),
  ]);

function generalText(text: string, varying: string[]): string {
  const words = varying.filter((each) => each.length > 1).sort((a, b) => b.length - a.length);
  const pattern =
    words.length > 0
      ? new RegExp(`(?<![\\p{L}\\p{N}])(${words.map(escapePattern).join('|')})(?![\\p{L}\\p{N}])`, 'giu')
      : /$^/;
  const general = text
    .replace(pattern, '*')
    .replace(/[^\s#]*\d[^\s]*?(?=[.,]?(\s|$))/g, (word) => (/^\d+$/.test(word) ? '{n}' : '*'));
  return general.slice(0, MOST.characters);
}

/** The pattern that fits them all, with `*` where they differ. */
function merged(patterns: (string | undefined)[], separator: string): string | undefined {
  const all = patterns.map((pattern) => pattern?.split(separator));
  const [first] = all;
  if (!first || all.some((parts) => parts?.length !== first.length)) return undefined;
  return first.map((part, index) => (all.every((parts) => parts?.[index] === part) ? part : '*')).join(separator);
}

function successOfOne(
  steps: Step[],
  { values, hide, isFinal }: Known,
): { sends: string[]; at?: string; says?: string } {
  const step = steps.findLast(hasWritten) as Step;
  const origin = URL.parse(step.url ?? '')?.origin;
  const varying = [...values, ...subjectsOf(steps)];
  const [from, to] = [step.url, step.landed ?? step.url].map((url = '') =>
    pathOf(url, URL.parse(step.landed ?? url)?.origin),
  );
  const at = from === to ? undefined : hide(generalPath(to ?? '', varying));
  const shown = step.effects.flatMap((effect) =>
    'text' in effect
      ? effect.kind === 'noText'
        ? []
        : effect.text
      : effect.kind === 'shown'
        ? effect.of.parts.flatMap(({ query }) => ('text' in query ? query.text : []))
        : [],
  );
  const wordsOf = (texts: string[], least: RegExp): string | undefined =>
    texts.map((text) => hide(generalText(text, varying))).find((text) => least.test(text));
  // Other text that has come may be data, and a single word may be anybody's name.
  const entered = isFinal ? undefined : values.find((value) => value.length > 2 && shown.includes(value));
  const says =
    wordsOf([step.says ?? ''], /\p{L}{2}/u) ?? (at ? undefined : (entered ?? wordsOf(shown, /\p{L}{2}\s+\p{L}{2}/u)));
  return { sends: (step.writes ?? []).map((write) => hide(generalPath(requestOf(write, origin), varying))), at, says };
}

/** `runs` are the steps of each time that one call was made. */
export function successOf(runs: Step[][], known: Known): Success | undefined {
  const all = runs
    .filter((steps) => steps.some(hasWritten) && !steps.at(-1)?.failed)
    .map((steps) => successOfOne(steps, known));
  if (all.length === 0) return undefined;
  const common = all.every(({ sends }) => sends.length === 1)
    ? merged(
        all.map(({ sends }) => sends[0]),
        '/',
      )
    : undefined;
  const sends = common ? [common] : [...new Set(all.flatMap((each) => each.sends))].slice(0, MOST.requests);
  const success = {
    sends: sends.length > 1 ? sends : sends[0],
    at: merged(
      all.map(({ at }) => at),
      '/',
    ),
    says: merged(
      all.map(({ says }) => says),
      ' ',
    ),
  };
  return Object.fromEntries(Object.entries(success).filter(([, value]) => value !== undefined));
}

export const stepsOf = (steps: Step[], { from, to }: { from: number; to: number }): Step[] =>
  steps.filter(({ number }) => number > from && number <= to);

/** With no results, a search for the page's main list would find a menu. */
function pinRows(code: MagicString, node: CallSite['node'], made: MadeCall): void {
  const last = node.arguments.at(-1);
  const columns = made.columns?.filter((name) => !/^(column \d+|text|url|title)$/.test(name)).slice(0, MOST.columns);
  if (made.selector)
    code.appendLeft(node.arguments[0]?.start ?? node.end - 1, codeOf(made.selector) + (last ? ', ' : ''));
  if (made.selector || !columns?.length || valueAt(last, 'columns')) return;
  const option = `columns: ${codeOf(columns)}`;
  if (last?.type === 'ObjectExpression') code.appendLeft(last.start + 1, ` ${option},`);
  else if (!last) code.appendLeft(node.end - 1, `{ ${option} }`);
  else if (node.arguments.length === 1 && textOf(last) !== undefined) code.appendLeft(last.end, `, { ${option} }`);
}

/** Adds an `expect` after each call of the program that wrote, and to each `rows` the columns that it gave. */
export function markSuccesses(
  code: MagicString,
  { calls }: Outline,
  transcript: Transcript,
  steps: Step[],
  known: Known,
): void {
  const lastWrite = transcript.calls.findLast((call) => stepsOf(steps, call).some(hasWritten));
  for (const [at, { verb, node, statement, expect, path }] of calls) {
    const made = transcript.calls.filter((call) => call.at === at);
    if (verb === 'rows' && made[0]) pinRows(code, node, made[0]);
    // A field that asks the server for something does so only when its value changes.
    const isOnTheWay =
      ONLY_ENTERS.test(verb) &&
      lastWrite?.at !== at &&
      !made.some((call) => stepsOf(steps, call).some(({ action }) => 'submit' in action && action.submit));
    const isJudged = /^(click|menu|fill|type|select|press|drag|upload|dialog)$/.test(verb);
    const success =
      statement &&
      isJudged &&
      !expect &&
      !isOnTheWay &&
      successOf(
        made.map((call) => stepsOf(steps, call)),
        known,
      );
    if (!success) continue;
    const isInBlock = /^(Program|BlockStatement)$/.test(path[path.indexOf(statement) - 1]?.type ?? '');
    const indent = /(?:^|\n)([ \t]*)$/.exec(code.original.slice(0, statement.start))?.[1];
    const end = code.original[statement.end - 1] === ';' ? '' : ';';
    code.appendLeft(
      statement.end,
      `${end}${isInBlock && indent !== undefined ? `\n${indent}` : ' '}expect(${codeOf(success)});${isInBlock ? '' : ' }'}`,
    );
    if (!isInBlock) code.prependRight(statement.start, '{ ');
  }
}
