/** Answers "why is this slow" from a trace, in terms of the application's own source. */
import { estimateTokens, maskAddresses, plain, shorten } from '@szkrabok/driver';
import { counted, writeMs } from '../debug/units.ts';
import type { Sources } from '../log/sources.ts';
import { blamed, type Position, writePosition } from '../log/stack.ts';
import type { CallPath, Sample, Trace } from './trace.ts';

const SHOWN = { tasks: 3, functions: 5, layouts: 3, requests: 3 };
/** The answer is to stay under 600 tokens. The rest is room for the estimate's error. */
const MOST_TOKENS = 500;
/** Less time than this is noise. */
const LEAST_MS = 3;

export interface Slowness {
  ms: number;
  longTaskCount: number;
  longTaskMs: number;
  longTasks: { ms: number; kind: string; hottest?: string }[];
  functions: { ms: number; place: string; caller?: string }[];
  forcedLayouts: { ms: number; count: number; place: string }[];
  blockingCount: number;
  blocking: { ms: number; url: string }[];
}

/** Who pays for a sample: the innermost function of the application's own, or else the library. */
interface Payer {
  place: string;
  caller?: string;
}

/** Adds up `ms` by key, and gives the groups with the longest first. */
function ranked<Item extends { ms: number }>(
  items: Item[],
  keyOf: (item: Item) => string,
): { ms: number; items: [Item, ...Item[]] }[] {
  const groups = new Map<string, { ms: number; items: [Item, ...Item[]] }>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (!group) groups.set(keyOf(item), { ms: item.ms, items: [item] });
    else {
      group.ms += item.ms;
      group.items.push(item);
    }
  }
  return [...groups.values()].sort((a, b) => b.ms - a.ms);
}

async function payersOf(samples: Sample[], sources: Sources): Promise<Map<CallPath, Payer>> {
  const payers = new Map<CallPath, Payer>();
  const originals = new Map<CallPath, Position>();
  for (const { path } of samples) {
    if (payers.has(path)) continue;
    const stack: Position[] = [];
    for (let call: CallPath | undefined = path; call; call = call.caller) {
      const original = originals.get(call) ?? (await sources.originalFunction(call.position));
      originals.set(call, original);
      stack.push(original);
    }
    const own = stack.filter(({ library }) => !library);
    const [place = `library ${stack[0]?.library}`, ...callers] = own.map(writePosition);
    // A function with no name is most often a callback, which tells less than the function around it.
    const named = own.slice(1).find((each) => each.name && writePosition(each) !== place);
    payers.set(path, { place, caller: named ? writePosition(named) : callers.find((each) => each !== place) });
  }
  return payers;
}

export async function explainSlowness(trace: Trace, sources: Sources): Promise<Slowness> {
  const payers = await payersOf(trace.samples, sources);
  const paid = trace.samples.map(({ at, ms, path }) => ({ at, ms, ...(payers.get(path) as Payer) }));
  const hottest = (samples: typeof paid): Slowness['functions'] =>
    ranked(samples, ({ place }) => place)
      .filter(({ ms }) => ms >= LEAST_MS)
      .map(({ ms, items }) => ({
        ms,
        place: items[0].place,
        caller: ranked(items, ({ caller = '' }) => caller)[0]?.items[0].caller,
      }));
  const layouts = [];
  for (const { ms, items } of ranked(trace.forcedLayouts, ({ stack }) => JSON.stringify(stack.slice(0, 5)))) {
    const place = blamed(await Promise.all(items[0].stack.map((frame) => sources.original(frame)))) as Position;
    const count = Math.max(1, items.filter(({ isLayout }) => isLayout).length);
    layouts.push({ ms, count, place: place.library ? `library ${place.library}` : writePosition(place) });
  }
  const longest = <Item extends { ms: number }>(items: Item[], most: number): Item[] =>
    items.toSorted((a, b) => b.ms - a.ms).slice(0, most);
  return {
    ms: trace.ms,
    longTaskCount: trace.longTasks.length,
    longTaskMs: trace.longTasks.reduce((sum, { ms }) => sum + ms, 0),
    longTasks: longest(trace.longTasks, SHOWN.tasks).map(({ at, ms, kind }) => {
      const [top] = hottest(paid.filter((sample) => sample.at >= at && sample.at <= at + ms));
      return { ms, kind, hottest: top && top.ms > ms / 4 ? top.place : undefined };
    }),
    functions: hottest(paid).slice(0, SHOWN.functions),
    forcedLayouts: ranked(layouts, ({ place }) => place)
      .filter(({ ms }) => ms >= LEAST_MS)
      .slice(0, SHOWN.layouts)
      .map(({ ms, items }) => ({ ms, place: items[0].place, count: items.reduce((sum, { count }) => sum + count, 0) })),
    blockingCount: trace.blocking.length,
    blocking: longest(trace.blocking, SHOWN.requests).map(({ url, ms }) => ({ ms, url: maskAddresses(url) })),
  };
}

function writeLines(found: Slowness, most: number, withCallers: boolean): string[] {
  const section = <Item extends { ms: number }>(
    title: string,
    items: Item[],
    write: (item: Item) => string,
  ): string[] =>
    items.length > 0 ? [title, ...items.slice(0, most).map((item) => ` ${writeMs(item.ms)} ${write(item)}`)] : [];
  const tasks =
    found.longTaskCount > 0
      ? `${counted(found.longTaskCount, 'long task')}, ${writeMs(found.longTaskMs)} in all:`
      : 'no task over 50ms.';
  return [
    `In ${writeMs(found.ms)}, ${tasks}`,
    ...section('', found.longTasks, ({ kind, hottest }) => `${kind}${hottest ? `, most in ${hottest}` : ''}`).slice(1),
    ...section(
      'Hottest functions:',
      found.functions,
      ({ place, caller }) => `${place}${caller && withCallers ? ` from ${caller}` : ''}`,
    ),
    ...section('Forced layouts:', found.forcedLayouts, ({ count, place }) => `×${count} ${place}`),
    ...section(`${counted(found.blockingCount, 'request')} blocked rendering:`, found.blocking, ({ url }) =>
      shorten(url, 100),
    ),
  ];
}

/** When names are long, the callers are left out first, and then the lesser entries. `ending` is always given whole. */
export function writeSlowness(found: Slowness, ending: string[]): string {
  const write = (most: number, withCallers: boolean): string =>
    [...writeLines(found, most, withCallers).map(plain), ...ending].join('\n');
  let text = write(SHOWN.functions, true);
  for (let most = SHOWN.functions; most > 0 && estimateTokens(text) > MOST_TOKENS; most--) text = write(most, false);
  return text;
}
