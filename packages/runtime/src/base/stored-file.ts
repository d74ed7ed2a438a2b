import { readFile, rename } from 'node:fs/promises';
import { type $ZodType, safeParse } from 'zod/v4/core';
import { isBusy, whenFree } from './busy-file.ts';
import { SzkrabokError } from './error.ts';
import { replaceFile } from './replace-file.ts';

const VERSION = 1;

export interface StoredFile<Content> {
  /** Undefined when the file is missing or damaged. Throws when a newer release wrote it. */
  read(file: string): Promise<Content | undefined>;
  /** As `read`, but a damaged file is refused, with this advice. */
  readSound(file: string, advice: string): Promise<Content | undefined>;
  /** As `read`, for the profile's owner: a damaged file is set aside and reported. */
  recover(file: string, notices: string[]): Promise<Content | undefined>;
  write(file: string, content: Content): Promise<void>;
}

/** A JSON format of ours: versioned, private, and replaced whole or not at all. */
export function storedFile<Content extends object>(
  schema: $ZodType<Content>,
  { fsync = true } = {},
): StoredFile<Content> {
  async function load(file: string): Promise<Content | 'damaged' | undefined> {
    let stored: { version?: unknown } | null;
    try {
      stored = JSON.parse(await whenFree(() => readFile(file, 'utf8')));
    } catch (cause) {
      if (cause instanceof SyntaxError) return 'damaged';
      const { code } = cause as NodeJS.ErrnoException;
      if (code === 'ENOENT') return undefined;
      throw new SzkrabokError('bad_state', `Cannot read ${file} (${code}). Check its permissions.`, { cause });
    }
    if (typeof stored?.version === 'number' && stored.version > VERSION) {
      const versions = `version ${stored.version}; this one reads ${VERSION}`;
      throw new SzkrabokError('bad_state', `${file} was written by a newer szkrabok (${versions}). Upgrade szkrabok.`);
    }
    return (stored?.version === VERSION && safeParse(schema, stored).data) || 'damaged';
  }

  return {
    async read(file) {
      const content = await load(file);
      return content === 'damaged' ? undefined : content;
    },
    async readSound(file, advice) {
      const content = await load(file);
      if (content === 'damaged') throw new SzkrabokError('bad_state', `${file} is damaged. ${advice}`);
      return content;
    },
    async recover(file, notices) {
      const content = await load(file);
      if (content !== 'damaged') return content;
      const aside = `${file}.damaged-${Date.now()}`;
      await whenFree(() => rename(file, aside));
      notices.push(`${file} was damaged and is set aside as ${aside}. Chromium's own data is kept.`);
      return undefined;
    },
    async write(file, content) {
      await writePrivateFile(file, JSON.stringify({ version: VERSION, ...content }), fsync);
    },
  };
}

export async function writePrivateFile(file: string, text: string, fsync = true): Promise<void> {
  try {
    await replaceFile(file, `${text}\n`, { mode: 0o600, fsync });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const full = code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG';
    const check = isBusy(cause) ? 'no other program has it open, and that it' : 'its folder exists and';
    const why = full ? 'the disk is full. Free some space' : `${code}. Check that ${check} is writable`;
    throw new SzkrabokError('bad_state', `Cannot write ${file}: ${why}. Nothing was overwritten.`, { cause });
  }
}
