import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { condaProgram } from '../support/conda-program.ts';
import { CLI, createSandbox, ROOT } from '../support/sandbox.ts';

/** Where Debian's wine64 puts them. */
const WINE = '/usr/lib/wine/wine64';
const SERVER = '/usr/lib/wine/wineserver64';

export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

/** Node for Windows, in a Windows of its own that ends with the test. */
export function startWindows(context: TestContext) {
  context.skip(!existsSync(WINE), 'Wine is missing. As root on Debian, `npm run test:long` installs wine64.');
  const program = condaProgram('windows-node', context);
  const sandbox = createSandbox({ firstStart: true });
  const env = {
    HOME: sandbox.root,
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    WINEPREFIX: join(sandbox.root, 'wine'),
    WINEDEBUG: '-all',
    // Neither .NET nor a web engine is wanted, and Wine would offer to download both.
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    // A new Wine calls itself Windows 7.
    NODE_SKIP_PLATFORM_CHECK: '1',
    // Wine shows pnpm's links as plain folders, so a package does not find its neighbours.
    NODE_PATH: windowsPath(join(ROOT, 'node_modules/.pnpm/node_modules')),
    SZKRABOK_HOME: windowsPath(sandbox.home),
    SZKRABOK_TRUST: '1',
  };
  context.onTestFinished(() => {
    // It ends the processes of this prefix alone.
    for (const flag of ['-k', '-w']) spawnSync(SERVER, [flag], { env });
    sandbox.remove();
  });

  /** Its output goes to a file, since Wine cannot hand Node's kind of pipe to a Windows program. */
  function node(args: string[], variables = {}) {
    const log = join(mkdtempSync(join(sandbox.root, 'run-')), 'output');
    const output = openSync(log, 'a');
    const child = spawn(WINE, [program, ...args], {
      cwd: sandbox.cwd,
      env: { ...env, ...variables },
      stdio: ['ignore', output, output],
    });
    closeSync(output);
    const printed = () => readFileSync(log, 'utf8');
    return { printed, ended: once(child, 'exit').then(([code]) => ({ code, text: printed() })) };
  }

  const run = (args: string[], variables?: object) => node([windowsPath(CLI), ...args], variables).ended;

  /** What a command that must succeed prints. */
  async function out(args: string[], variables?: object) {
    const { code, text } = await run(args, variables);
    if (code !== 0) throw new Error(`szkrabok ${args.join(' ')} exited ${code}: ${text}`);
    return text;
  }

  return { ...sandbox, drive: join(env.WINEPREFIX, 'drive_c'), node, run, out };
}
