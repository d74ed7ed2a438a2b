import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, SzkrabokError } from '@szkrabok/driver';
import { type Declaration, emptyDeclaration, type Language } from './declaration.ts';
import { readHeader } from './header.ts';
import { readManifest } from './manifest.ts';
import { languageOf } from './names.ts';

const MAX_MEBIBYTES = 4;

export interface Userscript extends Declaration {
  /** Its path within the userscripts folder. */
  name: string;
  file: string;
  language: Language;
  source: string;
  enabled: boolean;
  modified: Date;
  /** Why it cannot run. */
  problem?: string;
}

/** A script is switched off by an empty file beside it, so no two processes ever rewrite one list. */
export function disabledMarker(file: string): string {
  return `${file}.disabled`;
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_MEBIBYTES * 1024 * 1024) return;
  throw new SzkrabokError('bad_config', `it is larger than ${MAX_MEBIBYTES} MiB, the limit for a userscript.`);
}

export function readSource(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new SzkrabokError('not_found', stats ? 'it is not a file.' : 'there is no such file.');
  checkSize(stats.size);
  return decodeText(readFileSync(file), 'it', 'bad_config');
}

export function declarationOf(source: string, language: Language): Declaration {
  checkSize(Buffer.byteLength(source));
  // A lone carriage return also ends a line. Swapping it for a line feed moves no offset.
  const lines = source.replace(/\r(?!\n)/g, '\n');
  return language === 'cljs' ? readManifest(lines) : readHeader(lines);
}

/** Never throws: a file that cannot be read or understood is a userscript with a `problem`. */
export function loadUserscript(folder: string, name: string): Userscript {
  const file = join(folder, name);
  const language = languageOf(name) ?? 'js';
  const enabled = !existsSync(disabledMarker(file));
  const script = { ...emptyDeclaration(), name, file, language, enabled, source: '', modified: new Date(0) };
  try {
    script.source = readSource(file);
    script.modified = statSync(file).mtime;
    return { ...script, ...declarationOf(script.source, language) };
  } catch (error) {
    return { ...script, problem: (error as Error).message };
  }
}
