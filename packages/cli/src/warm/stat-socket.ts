import { type BigIntStats, statSync } from 'node:fs';

/** With `bigint`, because after a plain stat of a socket Node 20's require() stops following symbolic links. */
export const statSocket = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false });
