import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { replaceFile, SzkrabokError } from '@szkrabok/runtime/admin';
import { reasonOf } from '../base/errors.ts';
import type { Call } from './call.ts';
import { noteWritten, wasWritten } from '../files/written-files.ts';

/** For a file that may hold logins, such as a trace. */
export const OWNER_ONLY = 0o600;

/** Writes a file whole or not at all. `path` comes from `call.writable()`. */
export async function saveFile(path: string, content: string | Buffer, mode?: number): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await replaceFile(path, content, { fsync: false, ...(mode && { mode }) });
  } catch (cause) {
    throw new SzkrabokError('failed', `Could not write ${path}: ${reasonOf(cause)}. Choose another path.`, { cause });
  }
}

export function refuseToReplace(path: string, advice = 'Choose another path, or set overwrite.'): void {
  if (existsSync(path)) throw new SzkrabokError('exists', `${path} exists. ${advice}`);
}

export interface Output {
  path: string;
  save: (content: string | Buffer, mode?: number) => Promise<void>;
}

interface OutputOptions {
  path?: string | undefined;
  overwrite?: boolean | undefined;
  /** What to do about a file that is in the way, for a tool with no `overwrite`. */
  advice?: string;
}

/**
 * Where a call saves its result: the path that it gave, or a new name among the profile's downloads. An agent replaces
 * only a file that an earlier call saved and nobody has changed since, unless it says `overwrite`.
 */
export async function output(
  call: Call,
  destination: OutputOptions,
  name: string,
  ...endings: string[]
): Promise<Output> {
  const { paths } = await call.browser();
  const { path: given, overwrite = call.options.shell, advice } = destination;
  const path =
    given === undefined
      ? join(paths.downloads, `${name}-${new Date().toISOString().replace(/\D/g, '')}${endings[0]}`)
      : call.writable(given);
  if (!endings.includes(extname(path).toLowerCase()))
    throw new SzkrabokError('usage', `${given} has to end in ${endings.slice(0, 2).join(' or ')}.`);
  if (!overwrite && !(await wasWritten(paths.folder, path))) refuseToReplace(path, advice);
  return { path, save: (content, mode) => saveFile(path, content, mode).then(() => noteWritten(paths.folder, path)) };
}
