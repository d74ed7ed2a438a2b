import type { EndedCall } from '@szkrabok/driver';
import { authorOf, type Entry, outcomeOf } from '@szkrabok/writes';
import type { FeedEntry } from '../wire/to-viewer.ts';

/** Never uses the reply's text, because a page can control it. */
function textOf({ operation: { name, family, navigates, feed }, did, url, failure }: EndedCall): string {
  const verb =
    family === 'interact' || family === 'workflow'
      ? name.slice(family.length + 1).replaceAll('_', ' ')
      : `finish ${name}`;
  if (failure) return `Could not ${feed?.tried ?? verb}`;
  if (navigates) return `${feed?.did} ${url}`;
  return did?.replace(/\.$/, '') ?? feed?.did ?? `Used ${name}`;
}

/** A tool that calls others is left out, since those have entries of their own. */
export function entriesOf(calls: EndedCall[], nameOf: (call: EndedCall) => string): FeedEntry[] {
  return calls
    .filter(({ operation }) => !operation.calls)
    .map((call) => {
      const { id, failure, time, ms, tab, point } = call;
      return { id, from: nameOf(call), text: textOf(call), failure, time, ms, tab, point };
    });
}

export function entryOfWrite(entry: Entry): FeedEntry {
  const { id, time, action, method, url, outcome } = entry;
  const lead = { sent: 'Sent', stopped: 'Did not send', held: 'Held' }[outcome];
  const text = `${lead} ${method === 'WS' ? 'WebSocket messages to' : method} ${url.replace(/^\w+:\/\//, '')}`;
  const how = outcomeOf(entry).replace(/^./, (letter) => letter.toUpperCase());
  return { id, text, detail: `${action} ${how}`, from: authorOf(entry), time: Date.parse(time) };
}
