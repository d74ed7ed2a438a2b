import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { CLI, createSandbox } from '../support/sandbox.ts';

/** Mounts that nothing else sees, and that need no root. */
const PRIVATELY = ['--map-root-user', '--mount', 'sh', '-ec'];

/** Runs a script in which `$0` is a small disk and `$@` is szkrabok. */
function onSmallDisk(limit: string, script: string, skip: TestContext['skip']) {
  const { root, cwd, env, remove } = createSandbox();
  onTestFinished(remove);
  const mount = `mkdir -p "$0"; mount -t tmpfs -o ${limit} small "$0"`;
  const run = (commands: string) =>
    spawnSync('unshare', [...PRIVATELY, commands, `${root}/small`, process.execPath, CLI], {
      cwd,
      env,
      encoding: 'utf8',
    });
  skip(run(mount).status !== 0, 'This system lets no process mount a small disk of its own.');
  return run(`${mount}; ${script}`);
}

test.for([
  ['the data folder has no room', 'SZKRABOK_HOME', 'size=64k', 'head -c 64k /dev/zero > "$0/filler"'],
  ['the data folder can take no more files', 'SZKRABOK_HOME', 'nr_inodes=4', 'true'],
  ['the temporary folder can take no more files', 'TMPDIR', 'nr_inodes=1', 'true'],
])('a launch says that the disk is full when %s', ([, variable, limit, fill], { skip }) => {
  const { status, stderr } = onSmallDisk(limit, `${fill}; export ${variable}="$0"; "$@" launch && "$@" close`, skip);
  expect(stderr).toMatch(/^szkrabok: Cannot write .*small.*: the disk is full\. Free some space/);
  expect(status).toBe(3);
});

test('a trace that does not fit leaves the old one, and can be saved elsewhere', ({ skip }) => {
  const script = `echo old trace > "$0/a.zip"; head -c 4k /dev/zero > "$0/filler"; set +e
    "$@" trace start; "$@" goto data:text/html,Hello; "$@" trace stop "$0/a.zip"; cat "$0/a.zip"; ls "$0"
    "$@" trace stop b.zip; "$@" close`;
  const { stdout, stderr } = onSmallDisk('size=8k', script, skip);
  expect(stderr).toMatch(/Could not write .*a\.zip: .*no space left/);
  expect(stdout).toMatch(/old trace\na\.zip\nfiller\nSaved .*b\.zip/);
});
