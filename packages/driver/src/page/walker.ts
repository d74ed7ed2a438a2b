/** What the driver can call in a document's isolated world. */
import { aim, landing } from './aim.ts';
import { collect, listen } from './bridge.ts';
import { openRoots, suspect, takeSuspects } from './closed-roots.ts';
import { label } from './describe.ts';
import { accepts, inspectField, paste, shownOptions } from './fields.ts';
import { closedRootsShow } from './find.ts';
import { extent, idAt, reveal, scroll } from './geometry.ts';
import { deadAmong, idOf, required } from './ids.ts';
import { TOOLBAR } from './markup.ts';
import { notePasswords, takePasswords } from './passwords.ts';
import { type Need, passThrough, type Point, prepare, type Readiness } from './readiness.ts';
import { readAll, readMatches, readMore, readRest, readScreen } from './reading.ts';
import { markListening } from './roles.ts';
import { askToolbar } from './toolbar.ts';
import { elementCount, focused } from './tree.ts';
import { changes, expectEntry, isWatching, pulse, startWatch, stopWatch } from './watch.ts';

const TOOLBAR_MARKUP = new RegExp(`<${TOOLBAR}[^>]*></${TOOLBAR}>`);

// The Markdown library tries this world's parser as it loads, which under Trusted Types sends the site a report.
Reflect.deleteProperty(window, 'DOMParser');

const methods = {
  listen,
  collect,
  deadAmong,
  readScreen,
  readRest,
  readAll,
  readMatches,
  readMore,
  closedRootsShow,
  askToolbar,
  prepare(id: number, need: Need): Readiness {
    askToolbar('yield', true);
    try {
      return prepare(id, need);
    } finally {
      askToolbar('yield', isWatching());
    }
  },
  passThrough(id: number, point: Point): ReturnType<typeof passThrough> {
    askToolbar('yield', true);
    try {
      return passThrough(id, point);
    } finally {
      askToolbar('yield', isWatching());
    }
  },
  aim,
  landing,
  inspectField,
  accepts,
  paste,
  shownOptions,
  startWatch,
  stopWatch,
  pulse,
  changes,
  expectEntry,
  notePasswords,
  label: (id: number): string => label(required(id)),
  html: (id?: number): string =>
    (id === undefined ? document.documentElement : required(id)).outerHTML.replace(TOOLBAR_MARKUP, ''),
  reveal,
  extent,
  idAt,
  scroll,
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
  passwords: string[];
  /** Elements met on the way that may hide a closed shadow root. */
  suspects: number[];
}

export async function call(method: keyof Methods, args: unknown[]): Promise<Answer<unknown>> {
  if (method !== 'listen') listen();
  // The protocol turns an undefined argument into null.
  const value: unknown = await (methods[method] as (...args: unknown[]) => unknown)(
    ...args.map((arg) => arg ?? undefined),
  );
  return { value, passwords: takePasswords(), suspects: takeSuspects() };
}

export { idOf, markListening, openRoots, required, suspect, takeSuspects };

/** The walker as other page scripts get it. */
export interface Walker {
  idOf: typeof idOf;
  required: typeof required;
  suspect: typeof suspect;
}
