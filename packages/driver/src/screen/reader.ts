import { randomUUID } from 'node:crypto';
import { hasCode, retryInNewDocument } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import { expiredCursor } from '../client/cursors.ts';
import type { Tab } from '../client/tab.ts';
import { discoverClickables } from '../document/listeners.ts';
import type { World } from '../document/world.ts';
import { refusal } from '../guards/origins.ts';
import type { Line, Note } from '../lines/line.ts';
import type { Batch, Omitted } from '../page/screen/reading.ts';
import type { Setback } from './pager.ts';

/** A reading loads this many lazy frames. A page may have dozens, each a video player. */
const LAZY_FRAMES = 3;

/** A frame's world and first lines, or why there are none. */
type OpenedFrame = { world: World; batch: Batch | undefined } | (Note & { note: 'unreadFrame' })['why'];

/** Starts a reading in one document. */
export type Start = (world: World) => Promise<Batch | undefined>;

/** The page's answer. While the page is busy or has a dialog open, each try is a setback, after which it is asked again. */
export async function* persistently<Value>(question: () => Promise<Value>): AsyncGenerator<Setback, Value> {
  for (;;) {
    try {
      return await question();
    } catch (error) {
      if (!hasCode(error, 'hung', 'loading', 'dialog_open')) throw error;
      yield { error };
    }
  }
}

/** Reads a document and the frames in it as one sequence of lines. */
export class Reader {
  readonly key = randomUUID();
  omitted: Omitted | undefined;
  private readonly seen = new Set<World>();
  private lazyFramesLoaded = 0;

  constructor(private readonly tab: Tab) {}

  readonly screen: Start = async (world) => {
    this.seen.add(world);
    world.lastUsed = performance.now();
    await discoverClickables(world);
    return world.call('readScreen', this.key);
  };

  readonly rest: Start = (world) => world.call('readRest', this.key, this.seen.has(world));

  readonly all: Start = (world) => world.call('readAll', this.key);

  readonly matches =
    (words: string, id?: number): Start =>
    async (world) => {
      await discoverClickables(world);
      return world.call('readMatches', this.key, words, id);
    };

  /** The lines of a reading that has begun with `first`. Frames are read by `inFrames`, and indented. */
  async *lines(
    world: World,
    first: Batch | undefined,
    inFrames: Start,
    quietFrames = false,
  ): AsyncGenerator<Line | Setback> {
    if (!first) throw expiredCursor();
    if (!world.owner) this.omitted = first.omitted;
    else if (first.omitted) this.omitted ??= { above: 0, below: 0, behindDialog: false };

    for (let batch: Batch | undefined = first; ;) {
      if (!batch) throw expiredCursor();
      yield* this.expand(world, batch.lines, inFrames, quietFrames);
      const next: number | undefined = batch.next;
      if (next === undefined) return;
      batch = yield* persistently((): Promise<Batch | undefined> => world.call('readMore', this.key, next));
    }
  }

  /** With `quietFrames`, a frame that gives no line is not mentioned. */
  async *expand(world: World, lines: Line[], inFrames: Start, quietFrames = false): AsyncGenerator<Line | Setback> {
    const frames = new Map(
      lines.flatMap(({ frame }) => (frame === undefined ? [] : [[frame, this.open(world, frame, inFrames)] as const])),
    );
    for (const { parts, frame } of lines) {
      const opened = await frames.get(frame ?? 0);
      const line = async (...added: Note[]): Promise<Line> => ({
        parts: [...(await this.tab.client.refs.fill(world, parts)), ...added],
      });
      if (opened === undefined) yield await line();
      else if (typeof opened === 'string') yield await line({ note: 'unreadFrame', why: opened });
      else {
        let titled = !quietFrames;
        if (titled) yield await line();
        for await (const inner of this.lines(opened.world, opened.batch, inFrames, quietFrames)) {
          if (!titled) yield await line();
          titled = true;
          yield 'parts' in inner ? { ...inner, depth: (inner.depth ?? 0) + 1 } : inner;
        }
      }
    }
  }

  /** Never rejects, since frames are opened ahead of their turn. */
  private async open(parent: World, id: number, start: Start): Promise<OpenedFrame> {
    const { frameReading } = this.tab.budgets;
    const read = async (): Promise<OpenedFrame> => {
      const world = await parent.child(id);
      const url = world.frame.url();
      if (!url && this.lazyFramesLoaded < LAZY_FRAMES && (await parent.call('loadLazyFrame', id))) {
        this.lazyFramesLoaded++;
        await world.frame.waitForURL(/^(?!about:blank)./, { waitUntil: 'domcontentloaded', timeout: frameReading });
        world.lose();
        return read();
      }
      if (refusal(this.tab.call.settings.policy, url)) return 'blocked';
      if (url.startsWith('chrome-error:')) return 'failed';
      const batch = await start(world);
      return !url && batch?.lines.length === 0 ? 'loading' : { world, batch };
    };
    // Whatever went wrong there, the rest of the page is still worth having.
    const opened = await within(frameReading, retryInNewDocument(2, read)).catch(() => 'unreadable' as const);
    return opened === LATE ? 'busy' : opened;
  }
}
