import { existsSync, statfsSync } from 'node:fs';
import { SzkrabokError } from './error.ts';

/** No browser can start with less free space than this. */
const NEEDED = { bytes: 1024 * 1024, files: 50 };

/** Checked in advance, because on a full disk Chromium and Node fail with misleading errors. */
export function requireFreeSpace(folder: string): void {
  if (!existsSync(folder)) return;
  const { bavail, bfree, bsize, blocks, files, ffree } = statfsSync(folder);
  const bytes = bsize * (process.getuid?.() === 0 ? bfree : bavail);
  // A file system with no limit gives a total of 0.
  if ((blocks > 0 && bytes < NEEDED.bytes) || (files > 0 && ffree < NEEDED.files))
    throw new SzkrabokError('bad_state', `Cannot write ${folder}: the disk is full. Free some space, and try again.`);
}
