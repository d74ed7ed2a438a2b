import { existsSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { replaceFile, SzkrabokError } from '@szkrabok/runtime/admin';

/** Writes one of the CLI's own small files: whole or not at all, and private to the user. */
export async function store(file: string, value: object): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await replaceFile(file, `${JSON.stringify(value)}\n`, { mode: 0o600, fsync: false });
}

/** Reads one back, and refuses a version above the given one. */
export function load<Stored extends { version: number }>(file: string, version: number): Partial<Stored> {
  if (!existsSync(file)) return {};
  let stored: Partial<Stored>;
  try {
    stored = Object(JSON.parse(readFileSync(file, 'utf8'))) as Partial<Stored>;
  } catch {
    // A damaged file held nothing that the next command does not write again.
    return {};
  }
  if (Number(stored.version) > version) {
    throw new SzkrabokError('bad_state', `${file} was written by a newer szkrabok. Upgrade, or delete that file.`);
  }
  return stored;
}
