import { digest, essence } from '../page/digest.ts';
import type { Entry, Sight } from '../page/look.ts';
import type { Flight, Thread } from '../state/schema.ts';

type Tail = Flight['REPLIES'];

export function tailOf(entries: Entry[]): Tail {
  return { COUNT: entries.length, LAST: entries.at(-1)?.digest ?? '' };
}

/** What the input's digest is while it holds this text. */
export function draftOf(text: string): string {
  return digest(essence(text));
}

/** A run of plain words from the prompt's start, which a site shows unchanged even if it renders or collapses the rest. */
export function echoOf(text: string): string {
  const runs = text.slice(0, 200).match(/[\p{L}\p{N} ]+/gu) ?? [];
  const longest = runs.map((run) => run.replaceAll(' ', '')).sort((a, b) => b.length - a.length)[0];
  return (longest || essence(text)).slice(0, 40);
}

/**
 * The entries added since the tail was recorded. Sites re-render, drop old entries, load earlier ones and repeat text,
 * so the old last entry is located by the most reliable test first. When in doubt, fewer entries count as new.
 */
function after(entries: Entry[], { COUNT, LAST }: Tail): Entry[] {
  if (COUNT === 0) return entries;
  const places = [
    entries.findIndex((entry) => entry.wasLast && entry.digest === LAST),
    entries[COUNT - 1]?.digest === LAST ? COUNT - 1 : -1,
    entries.findLastIndex((entry) => entry.wasLast || entry.digest === LAST),
  ];
  return entries.slice((places.find((place) => place >= 0) ?? COUNT - 1) + 1);
}

/** The replies that answer the prompt in flight, as far as they have come. */
export function answerIn(sight: Sight, flight: Flight): Entry[] {
  const prompts = after(sight.prompts, flight.PROMPTS);
  const own = prompts.findLast(({ echoes }) => echoes) ?? prompts.at(-1);
  const next = own && prompts[prompts.indexOf(own) + 1];
  return after(sight.replies, flight.REPLIES).filter(
    ({ start, blank }) => !blank && start > (own?.start ?? -1) && start < (next?.start ?? Infinity),
  );
}

/** Whether the page shows that the site took the prompt. An emptied input is not enough: a site may drop the text. */
export function wasTaken(sight: Sight, flight: Flight): boolean {
  if (after(sight.prompts, flight.PROMPTS).length > 0) return true;
  const emptied = sight.draft !== draftOf(flight.TEXT);
  const echoed = sight.echoes > flight.ECHOES;
  const working = sight.busy || answerIn(sight, flight).length > 0;
  return [emptied, echoed, working].filter(Boolean).length >= 2;
}

/** The URL alone is not enough: sites change it when a thread starts, and a person may have opened another thread. */
export function showsThread(sight: Sight, thread: Thread, flight?: Flight): boolean {
  if (sight.url === thread.URL || sight.replies.some((reply) => reply.digest === thread.LAST)) return true;
  return flight !== undefined && sight.echoes > flight.ECHOES;
}
