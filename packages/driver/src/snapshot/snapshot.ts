import { shorten } from '../base/cap.ts';
import { hasCode } from '../base/errors.ts';
import type { World } from '../browser/world.ts';
import { shareRoles } from '../client/controls.ts';
import type { Result } from '../client/operation.ts';
import { resolve } from '../client/resolve.ts';
import { isStep } from '../client/step.ts';
import type { Tab } from '../client/tab.ts';
import { plain, quote } from '../page/markup.ts';
import type { Batch, Omitted } from '../page/reading.ts';
import { notePageTools } from './page-tools.ts';
import { type Item, paged, pagedText } from './pager.ts';
import { noteEmbeddedPdfs, pdfSnapshot } from './pdf.ts';
import { persistently, Reader } from './reader.ts';

export interface SnapshotRequest {
  find?: string;
  target?: string;
  /** What the reply says first. */
  lead?: string;
  /** Leave out what this client has just been shown. */
  fold?: boolean;
}

/** `Title · URL · tab 1 of 2`. It also makes a notice of the navigation needless. `fold` leaves out what the client knows. */
export async function pageHeading(tab: Tab, fold = false): Promise<{ line: string; title: string; url: string }> {
  const { title, url, parsed } = await (await tab.shared.world()).call('about');
  const { masker } = tab.session;
  const { status = 200 } = tab.shared.traffic;
  const tabs = tab.session.tabs().length;
  const masked = { title: masker.text(title), url: masker.text(url) };
  const shown = fold ? tab.client.screens.shorten(masked.title, masked.url) : masked;
  const parts = [
    plain(shorten(shown.title, 120)),
    shorten(shown.url, 300),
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
  yield* reader.lines(world, yield* persistently(() => reader.rest(world)), reader.rest, true);
}

function startReading(reader: Reader, world: World, id?: number, words?: string): Promise<Batch | undefined> {
  if (words) return reader.matches(words, id)(world);
  return id === undefined ? reader.screen(world) : world.call('readAll', reader.key, id);
}

function presentScreen({ client, call }: Tab, title: string, url: string, lines: string[], fold: boolean): string[] {
  // The client is not shown the screens between steps.
  if (isStep(call)) return shareRoles(lines);
  const { lines: shown, hidden } = fold ? client.screens.fold(url, lines) : { lines, hidden: [] };
  client.screens.remember(url, title, lines);
  if (hidden.length === 0) return shareRoles(shown);
  const expand = client.cursors.add(() =>
    pagedText(client, hidden.join('\n'), { present: shareRoles, data: (snapshot) => ({ url, snapshot }) }),
  );
  const first = shown.findIndex((line, index) => line !== lines[index] && line.startsWith('(as before: '));
  const how = client.screens.explained ? '' : 'target by name, or ';
  client.screens.explained = true;
  return shareRoles(shown.with(first, `${shown[first]?.slice(0, -1)}; ${how}cursor ${expand})`));
}

async function take(tab: Tab, { find, target, lead, fold = false }: SnapshotRequest): Promise<Result> {
  const { world, id } =
    target === undefined ? { world: await tab.shared.world(), id: undefined } : await resolve(tab, target);
  const reader = new Reader(tab);
  const words = find?.trim() ? find : undefined;
  const [{ line, title, url }, first] = await Promise.all([
    pageHeading(tab, fold),
    startReading(reader, world, id, words),
  ]);
  const { screens } = tab.client;
  // A search of the page that the client knows it is on need not give the address again.
  const head = words && title && screens.address === url ? plain(shorten(tab.session.masker.text(title), 60)) : line;
  // Of an action among steps, the client is told only what was done.
  if (!lead || !isStep(tab.call)) screens.address = url;
  const paging = {
    heading: lead ? [lead, head] : [head],
    present: (lines: string[], first: boolean) =>
      first && !words && id === undefined ? presentScreen(tab, title, url, lines, fold) : shareRoles(lines),
    data: (snapshot: string) => ({ title, url, snapshot }),
  };
  if (id === undefined && tab.shared.pdfs.fillsTab) return pdfSnapshot(tab, paging, words);
  if (id === undefined && !words) {
    noteEmbeddedPdfs(tab);
    await notePageTools(tab);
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

export async function snapshot(tab: Tab, request: SnapshotRequest = {}): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await take(tab, request);
    } catch (error) {
      if (!hasCode(error, 'document_gone') || attempt >= 4) throw error;
    }
  }
}
