// Installs a browser where there is none and, with --tests, the system packages that the tests need.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { TEST_PACKAGES } from './system-packages.ts';

const hasApt = existsSync('/etc/debian_version');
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

function installTestPackages(): void {
  const missing = Object.keys(TEST_PACKAGES).filter((name) => !hasApt || !isInstalled(name));
  if (missing.length === 0) return;
  if (hasApt && isRoot) return aptInstall(missing);
  console.error(
    hasApt
      ? `Some tests need system packages that are missing. To add them: sudo apt-get install ${missing.join(' ')}`
      : `Some tests need this system's equivalents of the Debian packages ${missing.join(', ')}.`,
  );
}

if (process.argv.includes('--tests')) installTestPackages();
