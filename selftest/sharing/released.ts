import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../support/sandbox.ts';

/** The commit of release 0.1.0. */
const COMMIT = '0e9350c8e75e2ff9eae6ab0a3fce364d24085cd3';

const run = promisify(execFile);
const git = (...args: string[]) => run('git', args, { cwd: ROOT });

/** A shallow clone has to fetch the release, and an unpacked archive cannot. */
export const hasReleased = () =>
  git('cat-file', '-e', COMMIT)
    .catch(() => git('fetch', 'origin', COMMIT))
    .then(Boolean, () => false);

/** Builds release 0.1.0 from this repository's history in an empty folder, and gives its `dist`. */
export async function buildReleased(folder: string) {
  await git('archive', `--output=${join(folder, 'source.tar')}`, COMMIT);
  await run('tar', ['-xf', 'source.tar'], { cwd: folder });
  await run(process.execPath, ['scripts/run.js', 'build'], { cwd: folder });
  return join(folder, 'dist');
}
