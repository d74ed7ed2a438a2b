import { maskAddresses, pagedText, plain, refusal, type Result, shorten, type Tab } from '@szkrabok/driver';
import type { Load } from '../log/load.ts';
import { logOf } from '../log/tab-log.ts';

const ENTRY_BYTES = 1_500;

interface Listing<Entry> {
  /** What the entries are, and their key in `data`. */
  key: string;
  write: (entry: Entry) => string;
  /** What `find` looks in, if not what is written. */
  searched?: (entry: Entry) => string;
  data: (entry: Entry) => object;
  find?: string;
  limit?: number;
  note?: string;
}

/** Whether the caller may read what a document logged or requested. */
export const isReadable = (tab: Tab, { url }: Load): boolean => !refusal(tab.call.settings.policy, url);

/** The newest entries that hold `find`, as a reply. Each load gets a heading, unless all entries are from the current one. */
export function listed<Entry extends { load: Load }>(tab: Tab, all: Entry[], listing: Listing<Entry>): Promise<Result> {
  const { key, write, searched = write, data, find = '', limit = 50, note } = listing;
  const { load: current } = logOf(tab.shared);
  const matching = all.filter(
    (entry) => isReadable(tab, entry.load) && searched(entry).toLowerCase().includes(find.toLowerCase()),
  );
  const kept = matching.slice(-limit);
  const cut =
    kept.length < matching.length && `(the last ${kept.length} of ${matching.length}: raise limit, or use find)`;
  const marks = kept.some(({ load }) => load !== current);
  const mark = (load: Load): string =>
    `--- ${load === current ? 'current' : 'earlier'} load: ${shorten(maskAddresses(load.url), 150)}`;
  const lines = kept.flatMap((entry, index) => [
    ...(marks && entry.load !== kept[index - 1]?.load ? [mark(entry.load)] : []),
    shorten(tab.browser.masker.text(write(entry)), ENTRY_BYTES),
  ]);
  if (marks && kept.at(-1)?.load !== current) lines.push(mark(current), '(none)');
  return pagedText(tab.client, plain(lines.join('\n')), {
    heading: [note, cut].filter((line) => typeof line === 'string'),
    empty: `(no ${find ? 'matching ' : ''}${key})`,
    data: () => ({ [key]: kept.map(data) }),
  });
}
