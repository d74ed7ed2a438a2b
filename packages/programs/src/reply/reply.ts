/** A program's reply: the news first, then what it printed, then the screen if that is wanted. */
import { type ErrorCode, OperationError, pagedText, quote, type Result, shorten } from '@szkrabok/driver';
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

/** With no `ending`, the program is not over. `lead` is said first. */
export async function reply(browsing: Browsing, ending: Ending | undefined, lead?: string): Promise<Result> {
  const {
    log,
    call: { client },
  } = browsing;
  browsing.log = new Log();
  const { value, fault } = ending ?? {};
  const tab = await browsing.tab();
  const origin = URL.parse(tab?.page.url() ?? '')?.origin ?? '';
  const write = (each: unknown): string => {
    const screen = typeof each === 'string' && browsing.screens.get(each);
    return screen ? present(client, screen).join('\n') : writeValue(each, origin);
  };
  const printed = [...log.printed, ...(isNothing(value) ? [] : [[value]])]
    .map((values) => values.map(write))
    .map((texts) => texts.join(texts.some((text) => text.includes('\n')) ? '\n' : ' '));
  const hasStopped =
    fault?.call === browsing.said.call && !/^(usage|cancelled|ambiguous|denied)$/.test(fault.code ?? '');
  const wantsScreen = ending && (fault ? hasStopped : printed.length === 0 && browsing.hasActed);
  const last = log.outcomes.at(-1);
  const hasWritten = last?.verdict === 'confirmed' && last.call === browsing.said.call;
  const screen = wantsScreen ? await newsOf(browsing, fault ? 'failure' : hasWritten ? 'write' : 'action') : [];

  const outcomes = log.outcomes.filter(({ call, verdict }) => call !== fault?.call || /confirmed/.test(verdict));
  const done = writeOutcomes(outcomes, fault !== undefined || !ending);
  const dialog = tab?.dialog && !fault?.message.includes(tab.dialog.describe()) && tab.dialog.describe();
  const asking = tab && ending && !wantsScreen && browsing.hasActed ? await dialogIn(browsing, tab) : undefined;
  const isPrinted = asking
    ?.split('\n')
    .slice(0, 2)
    .every((line) => printed.some((text) => text.includes(line)));
  const question =
    asking && !isPrinted && `The page has a dialog open: ${quote(shorten(asking.replaceAll('\n', ' · '), 200))}`;
  const said = [lead, fault && writeFault(fault, browsing), dialog, question, ...done, ...log.notes]
    .filter(Boolean)
    .join('\n');
  const news = inVerbs(client.notices.around(said, fault ? 0 : Infinity, fault !== undefined))
    .split('\n')
    .filter(Boolean);

  const writes = log.outcomes.map(({ what, which, line, verdict, why }) => ({ what, which, line, verdict, why }));
  const verdict =
    ['refused', 'unconfirmed'].find((worst) => writes.some((each) => each.verdict === worst)) ?? 'confirmed';
  const short = (line: string): string => (origin.startsWith('http') ? line.replaceAll(`${origin}/`, '/') : line);
  const text = [...news.map(short), ...printed, ...screen.map(short)].join('\n');
  const data = {
    value,
    printed: log.printed,
    writes,
    verdict,
    ...(!ending && { paused: true }),
    ...(fault?.line && { line: fault.line }),
  };
  const empty = browsing.hasActed ? 'Done. Nothing is new on screen.' : 'Done. It printed nothing.';
  const result = await pagedText(client, text, { empty, data: () => data });
  if (fault) throw new OperationError(codeOf(fault), result.text, result.data);
  return { ...result, ...(log.images.length > 0 && { images: log.images.slice(-MOST_IMAGES) }) };
}

const MOST_IMAGES = 4;

/** A program may throw an error with any `code` of its own. */
const codeOf = ({ code, call }: Fault): ErrorCode =>
  code && (call || /^(timeout|too_large|cancelled)$/.test(code)) ? (code as ErrorCode) : 'code_failed';
