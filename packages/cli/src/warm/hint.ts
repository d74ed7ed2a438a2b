import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from '@szkrabok/runtime/admin';

/** The last keeper used, and the commands that it accepts. Only a cache: each build ignores and replaces another's. */
export interface Hint {
  build: string;
  socket: string;
  commands: string[];
}

export const cliFolder = (): string => join(dataFolder(), 'cli');
export const hintFile = (): string => join(cliFolder(), 'hint.json');

export function readHint(): Hint | undefined {
  try {
    return JSON.parse(readFileSync(hintFile(), 'utf8')) as Hint;
  } catch {
    // Without a hint the command takes the cold path, which writes a new one.
    return undefined;
  }
}
