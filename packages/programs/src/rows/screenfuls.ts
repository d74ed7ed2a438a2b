/** Goes through a list as a person does: by scrolling, and then by turning its page. */
import { BUDGETS, definePageOperation, execute, explainError, type Operation, until, World } from '@szkrabok/driver';
import { Browsing } from '../run/browsing.ts';
import type { Way } from './page/paging.ts';
import type { List, Row } from './page/rows.ts';
import { readRows } from './read.ts';

/** `first` goes back, and skips pages where it can. */
type Course = Way | 'first';

const wayOf = (course: Course): Way => (course === 'first' ? 'previous' : course);

/** The rows that are drawn at one time. */
export interface Screenful extends List {
  address: string;
  world: World;
  /** The ref of the control that turns the page. */
  control: string | undefined;
  scrolls: boolean;
  /** A click has brought these rows. */
  isTurned?: boolean;
}

/** The list could not be followed to its end. */
export class Stopped extends Error {}

/** The control that turns the page has led to rows that had been seen. */
export class NothingNew extends Stopped {}

export const keyOf = ({ position, cells, url }: Row): string => JSON.stringify([position, cells, url]);
export const columnsOf = ([first]: Row[]): string =>
  Object.keys(first?.cells ?? {})
    .filter((name) => name !== 'url')
    .join();
const contentOf = ({ rows }: List): string => rows.map(keyOf).join();

export const lookAt = (browsing: Browsing, target: string | undefined, course: Course): Promise<Screenful> =>
  browsing.read('Read the rows', async (tab) => {
    const { world, ...list } = await readRows(tab, target);
    const way = wayOf(course);
    const [id, room] =
      list.rows.length > 0
        ? await Promise.all([world.read('pageControl', way, course === 'first'), world.call('roomToScroll', way)])
        : [];
    const control = id === undefined ? undefined : await tab.client.refs.refFor({ world, id });
    return {
      ...list,
      world,
      control,
      address: tab.page.url(),
      scrolls: Boolean(room?.hasRoom && (room.isOwn || !control)),
    };
  });

const scrolling = (way: Way, world: World): Operation =>
  definePageOperation({
    name: 'interact_scroll',
    description: '',
    input: {},
    effect: 'write',
    feed: { tried: 'scroll through the rows' },
    run: (tab) => execute(tab, { kind: 'scrollRows', way, frameId: world.frameId }),
  });

async function turn(browsing: Browsing, target: string | undefined, way: Course, from: Screenful): Promise<Screenful> {
  const { data } = await browsing.prepare('interact_click', { target: from.control }).catch((error: unknown) => {
    browsing.signal.throwIfAborted();
    throw new Stopped(`the ${way} page could not be reached: ${explainError(error).message}`);
  });
  let now = await lookAt(browsing, target, way);
  const isStill = now.address === from.address;
  // A list may show a placeholder for a while.
  await until(
    isStill ? BUDGETS.working : 0,
    async () => now.rows.length > 0 || (now = await lookAt(browsing, target, way)).rows.length > 0,
    { pause: 100 },
  );
  const isTurned = now.rows.length > 0 && columnsOf(now.rows) === columnsOf(from.rows);
  if (isTurned && contentOf(now) !== contentOf(from)) return { ...now, isTurned };
  // It was no pager, so what it sent is news.
  if (data.writes)
    browsing.log.outcomes.push({
      ...browsing.said,
      what: `${browsing.said.what}, clicking for the ${way} page`,
      verdict: 'confirmed',
    });
  if (isTurned) return now;
  const { status = 200 } = (await browsing.tab())?.traffic ?? {};
  if (now.address !== from.address) await browsing.prepare('nav_back');
  throw new Stopped(`the ${way} page ${status >= 400 ? `answered HTTP ${status}` : 'has no such rows'}`);
}

/** The screenfuls from the present one on. `beforeTurn` may refuse to leave a page. */
export async function* screenfuls(
  browsing: Browsing,
  target: string | undefined,
  way: Course,
  beforeTurn?: (left: Screenful) => void,
): AsyncGenerator<Screenful> {
  let now = await lookAt(browsing, target, way);
  const seen = new Set([contentOf(now)]);
  const isNew = (): boolean => seen.size < seen.add(contentOf(now)).size;
  yield now;
  for (;;) {
    while (now.scrolls) {
      await browsing.prepare(scrolling(wayOf(way), now.world));
      now = await lookAt(browsing, target, way);
      if (!isNew()) break;
      yield now;
    }
    if (!now.control) return;
    beforeTurn?.(now);
    now = await turn(browsing, target, way, now);
    if (!isNew()) throw new NothingNew(`the ${way} page brought nothing new`);
    yield now;
  }
}
