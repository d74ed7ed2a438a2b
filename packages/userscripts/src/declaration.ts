import { SzkrabokError } from '@szkrabok/driver';
import type { Library } from './libraries.ts';

export type Language = 'js' | 'cljs';

const MOMENTS = ['document-start', 'document-end', 'document-idle'] as const;
export type RunAt = (typeof MOMENTS)[number];

/** What a userscript's header or manifest says about it. */
export interface Declaration {
  /** The name as its author wrote it, and its offsets in the source. */
  title?: { text: string; start: number; end: number };
  description?: string;
  /** URL patterns as written. With none, the script runs only when asked. */
  patterns: string[];
  excluded: string[];
  /** Regular expressions for the URLs that it runs on, and for those that it leaves out. */
  include: string[];
  exclude: string[];
  runAt: RunAt;
  libraries: Library[];
  /** What was ignored. */
  warnings: string[];
}

export function emptyDeclaration(): Declaration {
  return { patterns: [], excluded: [], include: [], exclude: [], runAt: 'document-idle', libraries: [], warnings: [] };
}

export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split('\n').length;
}

export function faultAt(line: number, message: string): SzkrabokError {
  return new SzkrabokError('bad_config', `line ${line}: ${message}`);
}

/** Runs `read`, and adds the line number to any error. */
export function onLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw faultAt(line, (error as Error).message);
  }
}

export function readRunAt(text: string): RunAt {
  const moment = MOMENTS.find((known) => known === text.trim().toLowerCase().replace('_', '-'));
  if (!moment) throw new Error(`"${text}" is not a time to run at. Use ${MOMENTS.join(', ')}.`);
  return moment;
}
