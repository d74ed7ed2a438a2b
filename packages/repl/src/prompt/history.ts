import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { SzkrabokError } from '@szkrabok/driver';

const HEADER = 'szkrabok history 1';
export const HISTORY_SIZE = 1000;

export interface History {
  /** Newest first, as readline wants them. */
  entries: string[];
  add(entry: string): void;
}

/** One entry a line. Entries are appended, so that REPLs running side by side lose none of each other's. */
export function openHistory(file: string): History {
  const [header = HEADER, ...lines] = existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean) : [];
  if (header !== HEADER)
    throw new SzkrabokError('bad_state', `${file} is not a history that this version can read. Upgrade, or move it.`);

  const kept = lines.slice(-HISTORY_SIZE);
  if (lines.length === 0 || lines.length > 2 * HISTORY_SIZE) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, [HEADER, ...kept, ''].join('\n'), { mode: 0o600 });
  }
  return { entries: kept.reverse(), add: (entry) => appendFileSync(file, `${entry}\n`, { mode: 0o600 }) };
}
