/** What is new on screen to a client, briefly. */
import {
  Call,
  Client,
  isFieldRole,
  isItem,
  isText,
  type Line,
  type Result,
  shorten,
  Span,
  withoutRefs,
  writePart,
} from '@szkrabok/driver';
import { Browsing } from '../run/browsing.ts';
import { isRowLine, withFewRefs, writeScreen } from './lean.ts';

const ROWS_SHOWN = 5;
const LONGEST_TEXT = 250;

/** The lines of the last screen that each client was shown, and its address. */
const lastShown = new WeakMap<Client, { url: string; lines: Set<string> }>();

const withoutRefsIn = (line: Line): string => withoutRefs(line.parts.map((part) => writePart(part)).join(' '));

/** A long table gives its first rows, and a long text its start. `rows` and `text` read the rest. */
function briefly(lines: Line[]): Line[] {
  const brief: Line[] = [];
  for (let at = 0; at < lines.length;) {
    const end = lines.findIndex(
      (line, index) =>
        index >= at && (!isRowLine(line) || line.parts.some((part) => isItem(part) && isFieldRole(part.role))),
    );
    const run = lines.slice(at, Math.max(end < 0 ? lines.length : end, at + 1));
    const isLong = run.length > ROWS_SHOWN + 2;
    brief.push(...(isLong ? [...run.slice(0, ROWS_SHOWN), { parts: ['(more rows: rows())'] }] : run));
    at += run.length;
  }
  return brief.map((line) => ({
    ...line,
    parts: line.parts.map((part) => (isText(part) ? { text: shorten(part.text, LONGEST_TEXT) } : part)),
  }));
}

/** The reply's lines, without the menus that the client has been shown. With `onlyNew`, without anything that it has just seen there. */
export function present(client: Client, result: Result, onlyNew: boolean): string[] {
  const { shown } = result;
  const { url, title } = result.data as { url: string; title?: string };
  if (!shown) return writeScreen(result);
  const all = withFewRefs(shown.lines);
  // A difference has no title.
  if (title === undefined) return writeScreen(result, briefly(all));
  const last = lastShown.get(client);
  const isKnown = (line: Line): boolean => onlyNew && last?.url === url && last.lines.has(withoutRefsIn(line));
  const fresh = all.filter((line) => !isKnown(line));
  const { lines } = client.screens.fold(url, fresh);
  client.screens.remember(url, title, all);
  lastShown.set(client, { url, lines: new Set(all.map(withoutRefsIn)) });
  const rest = fresh.length < all.length ? [{ parts: ['(the rest is as before)'] }] : [];
  return writeScreen(result, [...(onlyNew ? briefly(lines) : lines), ...rest]);
}

/** What the program's actions have changed. After a failure it is the screen, from which the next program has to start. */
export async function newsOf({ call, span }: Browsing, hasFailed: boolean): Promise<string[]> {
  const reader = new Call(call.client, { profile: await call.profile() }, { ...call.options, batched: true });
  const result = await ((!hasFailed && span) || new Span(reader)).outcome(reader);
  return result ? present(call.client, result, true) : [];
}
