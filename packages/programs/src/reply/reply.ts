/** A program's reply: the news first, then what it printed, then the screen if that is wanted. */
import { type ErrorCode, OperationError, pagedText, quote, type Result, SharedTab, shorten } from '@szkrabok/driver';
import type { Ending, Fault } from '../engine/messages.ts';
import { Browsing } from '../run/browsing.ts';
import { Log } from '../run/log.ts';
import { VERBS } from '../verbs/index.ts';
import { dialogIn, newsOf, present } from './news.ts';
import { writeOutcomes } from './outcomes.ts';
import { isNothing, writeValue } from './values.ts';

const TOOL_NAMES = /\b(?:nav|interact|extract|workflow)_[a-z_]+|Take a (?:new )?snapshot/g;

/** Messages name tools, and a program has verbs. */
const inVerbs = (text: string): string =>
  text.replace(TOOL_NAMES, (tool) => {
    const [verb] = Object.entries(VERBS).find(([, each]) => each.tool === tool) ?? [];
    return tool.startsWith('Take') ? 'Use look()' : verb ? `${verb}()` : tool;
  });

function writeFault({ message, line, call, code }: Fault, { said }: Browsing): string {
  const where = [line && `Line ${line}`, call === said.call && said.what].filter(Boolean).join(', ');
  const isUnknown = !code && /^ReferenceError: .* is not defined/.test(message);
  const advice = isUnknown ? `. A program has only these: ${[...Object.keys(VERBS), 'print'].join(', ')}.` : '';
  return `${where || 'The program failed'}: ${message}${advice}`;
}

const MOST_IMAGES = 4;

/** A program may throw an error with any `code` of its own. */
const codeOf = ({ code, call }: Fault): ErrorCode =>
  code && (call || /^(timeout|too_large|cancelled)$/.test(code)) ? (code as ErrorCode) : 'code_failed';

function writePrinted({ screens, call }: Browsing, printed: unknown[][], origin: string): string[] {
  const write = (each: unknown): string => {
    const screen = typeof each === 'string' && screens.get(each);
    return screen ? present(call.client, screen).join('\n') : writeValue(each, origin);
  };
  return printed
    .map((values) => values.map(write))
    .map((texts) => texts.join(texts.some((text) => text.includes('\n')) ? '\n' : ' '));
}

/** What the screen would follow, if the reply is to show it: a verb that missed, or actions of a program that printed nothing. */
function reasonForScreen(
  { said, hasActed }: Browsing,
  log: Log,
  fault: Fault | undefined,
  printed: string[],
): Parameters<typeof newsOf>[1] | undefined {
  if (fault)
    return fault.call === said.call && !/^(usage|cancelled|ambiguous|denied)$/.test(fault.code ?? '')
      ? 'failure'
      : undefined;
  if (printed.length > 0 || !hasActed) return undefined;
  const last = log.outcomes.at(-1);
  return last?.verdict === 'confirmed' && last.call === said.call ? 'write' : 'action';
}

/** Tells of the page's own dialog, unless the program has printed it. */
async function writeQuestion(browsing: Browsing, tab: SharedTab, printed: string[]): Promise<string | undefined> {
  const lines = (await dialogIn(browsing, tab))?.split('\n') ?? [];
  const isPrinted = lines.slice(0, 2).every((line) => printed.some((text) => text.includes(line)));
  return isPrinted ? undefined : `The page has a dialog open: ${quote(shorten(lines.join(' · '), 200))}`;
}

function dataOf(log: Log, ending: Ending | undefined): Result['data'] {
  const writes = log.outcomes.map(({ what, which, line, verdict, why }) => ({ what, which, line, verdict, why }));
  const verdict =
    ['refused', 'unconfirmed'].find((worst) => writes.some((each) => each.verdict === worst)) ?? 'confirmed';
  return {
    value: ending?.value,
    printed: log.printed,
    writes,
    verdict,
    paused: !ending || undefined,
    line: ending?.fault?.line,
  };
}

/** With no `ending`, the program is not over. `lead` is said first. */
export async function reply(browsing: Browsing, ending: Ending | undefined, lead?: string): Promise<Result> {
  const [{ log, hasActed }, { client }] = [browsing, browsing.call];
  browsing.log = new Log();
  const { value, fault } = ending ?? {};
  const tab = await browsing.tab();
  const origin = URL.parse(tab?.page.url() ?? '')?.origin ?? '';
  const printed = writePrinted(browsing, isNothing(value) ? log.printed : [...log.printed, [value]], origin);
  const reason = ending && reasonForScreen(browsing, log, fault, printed);
  const screen = reason ? await newsOf(browsing, reason) : [];

  const outcomes = log.outcomes.filter(({ call, verdict }) => call !== fault?.call || /confirmed/.test(verdict));
  const said = [
    lead,
    fault && writeFault(fault, browsing),
    tab?.dialog && !fault?.message.includes(tab.dialog.describe()) && tab.dialog.describe(),
    tab && ending && hasActed && !reason && (await writeQuestion(browsing, tab, printed)),
    ...writeOutcomes(outcomes, fault !== undefined || !ending),
    ...log.notes,
  ];
  const news = inVerbs(
    client.notices.around(said.filter(Boolean).join('\n'), fault ? 0 : Infinity, fault !== undefined),
  );

  const short = (line: string): string => (origin.startsWith('http') ? line.replaceAll(`${origin}/`, '/') : line);
  const text = [...news.split('\n').filter(Boolean).map(short), ...printed, ...screen.map(short)].join('\n');
  const empty = hasActed ? 'Done. Nothing is new on screen.' : 'Done. It printed nothing.';
  const result = await pagedText(client, text, { empty, data: () => dataOf(log, ending) });
  if (fault) throw new OperationError(codeOf(fault), result.text, result.data);
  return { ...result, ...(log.images.length > 0 && { images: log.images.slice(-MOST_IMAGES) }) };
}
