import { shorten } from '../calls/cap.ts';
import { hasCode } from '../calls/errors.ts';
import type { Result } from '../operation/define.ts';
import { plain, quote } from '../page/markup.ts';
import type { Batch, Omitted } from '../page/reading.ts';
import type { Tab } from '../tab/tab.ts';
import { resolve } from '../world/resolve.ts';
import type { World } from '../world/world.ts';
import { type Item, paged } from './pager.ts';
import { Reader } from './reader.ts';

export interface SnapshotRequest {
  find?: string;
  target?: string;
  /** What the reply says first. */
  lead?: string;
}

/** `Title · URL · tab 1 of 2`. It also makes a notice of the navigation needless. */
export async function pageHeading(tab: Tab): Promise<{ line: string; title: string; url: string }> {
  const { title, url, parsed } = await (await tab.shared.world()).call('about');
  const { masker } = tab.session;
  const { status = 200 } = tab.shared.traffic;
  const tabs = tab.session.tabs().length;
  const parts = [
    plain(shorten(masker.text(title), 120)),
    shorten(masker.text(url), 300),
    status >= 400 && `HTTP ${status}`,
    !parsed && 'still loading',
    tabs > 1 && `tab ${tab.number} of ${tabs}`,
  ];
  return { line: parts.filter(Boolean).join(' · '), title, url };
}

function describe({ above, below, behindDialog }: Omitted): string {
  if (behindDialog) return 'the page behind the dialog is left out';
  const screens = (count: number): string => `${count} more screen${count === 1 ? '' : 's'}`;
  if (below > 0) return `${screens(below)} below${above > 0 ? `, ${above} above` : ''}`;
  return above > 0 ? `${screens(above)} above` : 'more off screen';
}

async function* screenThenRest(reader: Reader, world: World, first: Batch | undefined): AsyncGenerator<Item> {
  yield* reader.lines(world, first, reader.screen);
  if (!reader.omitted) return;
  yield { pause: describe(reader.omitted) };
  yield* reader.lines(world, await reader.rest(world), reader.rest, true);
}

function startReading(reader: Reader, world: World, id?: number, words?: string): Promise<Batch | undefined> {
  if (words) return reader.matches(words, id)(world);
  return id === undefined ? reader.screen(world) : world.call('readAll', reader.key, id);
}

async function take(tab: Tab, { find, target, lead }: SnapshotRequest): Promise<Result> {
  const { world, id } =
    target === undefined ? { world: await tab.shared.world(), id: undefined } : await resolve(tab, target);
  const reader = new Reader(tab);
  const words = find?.trim() ? find : undefined;
  const [{ line, title, url }, first] = await Promise.all([pageHeading(tab), startReading(reader, world, id, words)]);
  const paging = { heading: lead ? [lead, line] : [line], data: (snapshot: string) => ({ title, url, snapshot }) };
  if (words) {
    const lines = reader.lines(world, first, reader.matches(words), true);
    const empty = `(nothing visible holds ${quote(shorten(words, 100))}: try fewer words, or open what hides it)`;
    return paged(tab.client, lines, { ...paging, empty, hint: 'a longer find' });
  }
  const lines = id === undefined ? screenThenRest(reader, world, first) : reader.lines(world, first, reader.all);
  return paged(tab.client, lines, {
    ...paging,
    empty: id === undefined ? '(the page shows nothing)' : '(that element shows nothing)',
    hint: 'find',
  });
}

export async function snapshot(tab: Tab, request: SnapshotRequest = {}): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await take(tab, request);
    } catch (error) {
      if (!hasCode(error, 'document_gone') || attempt >= 4) throw error;
    }
  }
}
