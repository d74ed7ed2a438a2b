import { shorten } from '../base/cap.ts';
import { retryInNewDocument } from '../base/errors.ts';
import type { Tab } from '../client/tab.ts';
import type { World } from '../document/world.ts';
import { isItem, type Line } from '../lines/line.ts';
import type { Result } from '../lines/result.ts';
import { plain, quote, shortAddress, writeLine } from '../lines/wording.ts';
import type { Batch, Omitted } from '../page/screen/reading.ts';
import { resolve } from '../target/resolve.ts';
import { paged, type Paged, type Paging } from './pager.ts';
import { noteEmbeddedPdfs, pdfSnapshot } from './pdf.ts';
import { persistently, Reader } from './reader.ts';

interface SnapshotRequest {
  find?: string;
  target?: string;
  /** What the reply says first. */
  lead?: string;
  /** It is an action's reply, so leave out what this client has just been shown. */
  fold?: boolean;
}

/** `Title · URL · tab 1 of 2`. With `fold`, the site's name and origin are left out if the client has just seen them. */
export async function pageHeading(tab: Tab, fold = false): Promise<{ line: string; title: string; url: string }> {
  const { title, url, parsed } = await (await tab.shared.world()).call('about');
  const { masker } = tab.browser;
  const { status = 200 } = tab.shared.traffic;
  const tabs = tab.browser.tabs().length;
  const masked = { title: masker.text(title), url: masker.text(url) };
  const shown = fold ? tab.client.screens.shorten(masked.title, masked.url) : masked;
  const parts = [
    plain(shorten(shown.title, 120)),
    shortAddress(shown.url),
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

async function* screenThenRest(reader: Reader, world: World, first: Batch | undefined): AsyncGenerator<Paged> {
  yield* reader.lines(world, first, reader.screen);
  if (!reader.omitted) return;
  yield { pause: describe(reader.omitted) };
  yield* reader.lines(world, yield* persistently(() => reader.rest(world)), reader.rest, true);
}

function startReading(reader: Reader, world: World, id?: number, words?: string): Promise<Batch | undefined> {
  if (words) return reader.matches(words, id)(world);
  return id === undefined ? reader.screen(world) : world.call('readAll', reader.key, id);
}

function presentScreen(
  { client, call }: Tab,
  title: string,
  url: string,
  lines: Line[],
  { fold, lead }: SnapshotRequest,
): Line[] {
  // The client is not shown the screens within a batch.
  if (call.options.batched) return lines;
  const { screens, cursors } = client;
  const {
    lines: shown,
    hidden,
    firstNote,
  } = fold ? screens.fold(url, lines, Date.now(), !lead) : { lines, hidden: [] };
  screens.remember(url, title, lines);
  if (!firstNote) return shown;
  firstNote.cursor = cursors.add(() => paged(client, hidden.values(), { data: (snapshot) => ({ url, snapshot }) }));
  [firstNote.explains, screens.explained] = [!screens.explained, true];
  return shown;
}

/** What was done, or else where the tab is now, and the alerts of the new page. */
const briefOf = (said: string, lines: Line[]): string => {
  const alerts = lines.filter(({ parts: [first], depth }) => !depth && isItem(first) && first.role.startsWith('alert'));
  return [said, ...alerts.slice(0, 3).map(writeLine)].join('\n');
};

async function take(tab: Tab, { find, target, lead, fold = false }: SnapshotRequest): Promise<Result> {
  const { world, id } =
    target === undefined ? { world: await tab.shared.world(), id: undefined } : await resolve(tab, target, 'looks');
  const reader = new Reader(tab);
  const words = find?.trim() ? find : undefined;
  const [{ line, title, url }, first] = await Promise.all([
    pageHeading(tab, fold),
    startReading(reader, world, id, words),
  ]);
  const { screens } = tab.client;
  // A search of the page that the client knows it is on need not give the address again.
  const head = words && title && screens.address === url ? plain(shorten(tab.browser.masker.text(title), 60)) : line;
  // The reply to an action in a batch is cut to its brief, so the client does not see this address.
  if (!lead || !tab.call.options.batched) screens.address = url;
  const paging: Paging = {
    heading: lead ? [lead, head] : [head],
    present: (lines, first) =>
      first && !words && id === undefined ? presentScreen(tab, title, url, lines, { fold, lead }) : lines,
    ...(fold && tab.call.options.batched && { brief: (lines) => briefOf(lead || head, lines) }),
    data: (snapshot) => ({ title, url, snapshot }),
  };
  if (id === undefined && tab.shared.pdfs.fillsTab) return pdfSnapshot(tab, paging, words);
  if (id === undefined && !words) {
    noteEmbeddedPdfs(tab);
    for (const extension of tab.client.driver.extensions) await extension.showScreen?.(tab);
  }
  if (words) {
    const lines = reader.lines(world, first, reader.matches(words), true);
    const empty = `(nothing visible holds ${quote(shorten(words, 100))}: try fewer words, or open what hides it)`;
    return paged(tab.client, lines, { ...paging, empty, hint: 'a longer find' });
  }
  const lines = id === undefined ? screenThenRest(reader, world, first) : reader.lines(world, first, reader.all);
  return paged(tab.client, lines, {
    ...paging,
    empty: `(${id === undefined ? 'the page' : 'that element'} has no text or control: extract_screenshot shows any picture)`,
    hint: 'find',
  });
}

export const snapshot = (tab: Tab, request: SnapshotRequest = {}): Promise<Result> =>
  retryInNewDocument(4, () => take(tab, request));
