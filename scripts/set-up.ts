// Installs a browser where there is none and, with --tests, the system packages that the tests need; --long adds
// what only the long ones do.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
// eslint-disable-next-line szkrabok/imports -- the public entry, by path: an installable root cannot depend on a workspace
import { findBrowser, loadSettings, OLDEST_CHROMIUM, SzkrabokError } from '../packages/runtime/src/admin.ts';
import { unpackOldChromium } from './old-chromium.ts';
import { LONG_TEST_PACKAGES, CONDA_PROGRAMS, condaFolder, TEST_PACKAGES } from './system-packages.ts';

const hasApt = existsSync('/etc/debian_version');
// On Ubuntu the chromium package only points at a snap.
const isDebian = hasApt && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
const isRoot = process.getuid?.() === 0;

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function aptInstall(names: string[]): void {
  console.error(`Installing with apt-get: ${names.join(' ')}`);
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-qq', '--yes', '--no-install-recommends', ...names);
}

function isInstalled(name: string): boolean {
  return (
    spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]).stdout.toString() === 'installed'
  );
}

function installTestPackages(packages: Record<string, string>): void {
  const missing = Object.keys(packages).filter((name) => !hasApt || !isInstalled(name));
  if (missing.length === 0) return;
  if (hasApt && isRoot) return aptInstall(missing);
  console.error(
    hasApt
      ? `Some tests need system packages that are missing. To add them: sudo apt-get install ${missing.join(' ')}`
      : `Some tests need this system's equivalents of the Debian packages ${missing.join(', ')}.`,
  );
}

function installCondaPrograms(): void {
  const missing = Object.entries(CONDA_PROGRAMS).filter(
    ([name, { program }]) => !existsSync(join(condaFolder(name), program)),
  );
  if (missing.length > 0 && spawnSync('micromamba', ['--version']).error)
    return console.error(
      'The tests with OpenSSH and other builds of Node are skipped. To run them, install micromamba.',
    );
  for (const [name, { request }] of missing) {
    console.error(`Installing with micromamba into ${condaFolder(name)}: ${request.join(' ')}`);
    const flags = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
    run('micromamba', 'create', ...flags, '--prefix', condaFolder(name), ...request);
  }
}

async function lacksBrowser(): Promise<boolean> {
  try {
    await findBrowser(loadSettings({ cwd: process.env.INIT_CWD }).presets.default?.executablePath);
    return false;
  } catch (error) {
    if (!(error instanceof SzkrabokError)) throw error;
    // A mistake in the settings is for the command itself to report.
    return error.code === 'unreachable';
  }
}

function installBrowser(): void {
  if (isRoot && isDebian) return aptInstall(['chromium', 'fonts-liberation']);
  console.error("Found no browser. Installing Playwright's Chromium into its cache.");
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run(
    process.execPath,
    join(playwright, 'cli.js'),
    'install',
    '--no-shell',
    ...(isRoot && hasApt ? ['--with-deps'] : []),
    'chromium',
  );
}

try {
  // The programs from conda-forge are those for an x64 Linux.
  const long = process.argv.includes('--long') && process.platform === 'linux' && process.arch === 'x64';
  if (process.argv.includes('--tests')) installTestPackages({ ...TEST_PACKAGES, ...(long && LONG_TEST_PACKAGES) });
  if (long) installCondaPrograms();
  if (await lacksBrowser()) installBrowser();
  if (long && isDebian) {
    // Lists from before Debian's last release would name a version that is gone.
    if (isRoot) run('apt-get', 'update', '-qq');
    unpackOldChromium(OLDEST_CHROMIUM);
  }
} catch (error) {
  console.error(`Set-up failed. ${(error as Error).message}`);
  console.error('Mend what it says above, or install Chrome or Chromium yourself, and run this again.');
  process.exit(1);
}
