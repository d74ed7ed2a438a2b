/** What the driver can call in a document's isolated world. */
import { aim, landing } from './aim.ts';
import { collect, listen } from './bridge.ts';
import { markListening } from './clickables.ts';
import { openRoots, suspect, takeSuspects } from './closed-roots.ts';
import { label } from './describe.ts';
import * as fieldMethods from './field-methods.ts';
import { closedRootsShow } from './find.ts';
import { extent, idAt, ownScrolling, reveal, scroll } from './geometry.ts';
import { deadAmong, idOf, required } from './ids.ts';
import { nameElement } from './locator.ts';
import { lookUp } from './look-up.ts';
import { followMessages, takeMissed } from './messages.ts';
import { OVERLAY } from './markup.ts';
import { isReused } from './reused-row.ts';
import { type HeldPassword, heldPasswords, notePasswords } from './passwords.ts';
import { type Need, passThrough, type Point, prepare, type Readiness } from './readiness.ts';
import { readAll, readMatches, readMore, readRest, readScreen } from './reading.ts';
import { nextFrame } from './timers.ts';
import { setOverlay } from './overlay.ts';
import { elementCount, focused } from './tree.ts';
import { changes, expectEntry, isWatching, pulse, startWatch, stopWatch, telling, watchCount } from './watch.ts';

const OVERLAY_MARKUP = new RegExp(`<${OVERLAY}[^>]*></${OVERLAY}>`, 'g');

// The Markdown library tries this world's parser as it loads, which under Trusted Types sends the site a report.
Reflect.deleteProperty(window, 'DOMParser');

followMessages(document);

const methods = {
  listen,
  collect,
  deadAmong,
  /** Whether a ref that was given with this name no longer leads to what the name meant. */
  isStale: (id: number, name?: string): boolean => deadAmong([id]).length > 0 || (!!name && isReused(id, name)),
  readScreen,
  readRest,
  readAll,
  readMatches,
  readMore,
  closedRootsShow,
  setOverlay,
  prepare(id: number, need: Need, at?: Partial<Point>): Readiness {
    setOverlay('yield', true);
    try {
      return prepare(id, need, at);
    } finally {
      setOverlay('yield', isWatching());
    }
  },
  passThrough(id: number, point: Point): ReturnType<typeof passThrough> {
    setOverlay('yield', true);
    try {
      return passThrough(id, point);
    } finally {
      setOverlay('yield', isWatching());
    }
  },
  aim,
  landing,
  ...fieldMethods,
  lookUp,
  startWatch,
  stopWatch,
  pulse,
  nextFrame,
  changes,
  expectEntry,
  telling,
  nameElement: (id: number) => nameElement(required(id)),
  notePasswords,
  label: (id: number): string => label(required(id)),
  html: (id?: number): string =>
    (id === undefined ? document.documentElement : required(id)).outerHTML.replace(OVERLAY_MARKUP, ''),
  reveal,
  extent,
  idAt,
  scroll,
  ownScrolling,
  /** Makes a lazy frame load though it is off screen. False for any other frame. */
  hasten(id: number): boolean {
    const frame = required(id);
    if (!(frame instanceof HTMLIFrameElement) || frame.loading !== 'lazy') return false;
    frame.loading = 'eager';
    return true;
  },
  focused(): { id: number; frame: boolean } | undefined {
    const element = focused();
    return element ? { id: idOf(element), frame: element instanceof HTMLIFrameElement } : undefined;
  },
  about: (): { title: string; url: string; elements: number; parsed: boolean } => ({
    title: document.title,
    url: location.href,
    elements: elementCount(),
    parsed: document.readyState !== 'loading',
  }),
};

export type Methods = typeof methods;

export interface Answer<Value> {
  value: Value;
  passwords: HeldPassword[];
  /** Elements met on the way that may hide a closed shadow root. */
  suspects: number[];
  /** Messages that the page showed while nobody was looking. */
  missed: string[];
}

export async function call(method: keyof Methods, args: unknown[]): Promise<Answer<unknown>> {
  if (method !== 'listen') listen();
  // The protocol turns an undefined argument into null.
  const value: unknown = await (methods[method] as (...args: unknown[]) => unknown)(
    ...args.map((arg) => arg ?? undefined),
  );
  // A difference leaves out what was there before the action, so what came since the last reply is told as that begins.
  const missed =
    isWatching() && method !== 'startWatch'
      ? []
      : takeMissed(method === 'startWatch' && args[1] === false && watchCount() === 1);
  return { value, passwords: heldPasswords(), suspects: takeSuspects(), missed };
}

export { idOf, markListening, openRoots, required, suspect, takeSuspects };

/** The walker as other page scripts get it. */
export interface Walker {
  idOf: typeof idOf;
  required: typeof required;
  suspect: typeof suspect;
}
