import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** Where the applications' programs are looked for. Debian keeps mariadbd in a folder that only root has on PATH. */
export const SEARCH_PATH = [process.env.APPS_PATH, process.env.PATH, '/usr/sbin'].filter(Boolean).join(delimiter);

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    // Missing or not ours to run: the next folder may have it.
    return false;
  }
}

export function findProgram(name: string): string | undefined {
  return SEARCH_PATH.split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(isExecutable);
}

export const missingPrograms = (...names: string[]): string[] => names.filter((name) => !findProgram(name));
