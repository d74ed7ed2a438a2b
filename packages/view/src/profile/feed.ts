import type { EndedCall } from '@szkrabok/driver';
import { authorOf, type Entry, outcomeOf } from '@szkrabok/writes';
import type { FeedEntry } from '../wire/to-viewer.ts';

const TOOL_NAME = /\b(?:browser|extract|interact|nav|session|workflow)_[a-z]/;

/** An error begins with its cause. A later sentence that names a tool is advice for the agent. */
const withoutAdvice = (failure: string): string =>
  failure
    .split(/(?<=\.) /)
    .filter((sentence, index) => index === 0 || !TOOL_NAME.test(sentence))
    .join(' ');

export function entryOfCall({ id, text, detail, failure, time, ms, tab, point }: EndedCall, from: string): FeedEntry {
  return { id, from, text, detail, failure: failure && withoutAdvice(failure), time, ms, tab, point };
}

export function entryOfWrite(entry: Entry): FeedEntry {
  const { id, time, action, method, url, outcome } = entry;
  const lead = { sent: 'Sent', stopped: 'Did not send', held: 'Held' }[outcome];
  const text = `${lead} ${method === 'WS' ? 'WebSocket messages to' : method} ${url.replace(/^\w+:\/\//, '')}`;
  const how = outcomeOf(entry).replace(/^./, (letter) => letter.toUpperCase());
  return { id, text, detail: `${action} ${how}`, from: authorOf(entry), time: Date.parse(time) };
}
