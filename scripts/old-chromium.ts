import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OLD_CHROMIUM_FOLDER as FOLDER } from './system-packages.ts';

const PACKAGES = ['chromium', 'chromium-common'];

function servedVersions(name: string): string[] {
  const rows = execFileSync('apt-cache', ['madison', name], { encoding: 'utf8' }).split('\n');
  return rows.filter((row) => row.endsWith('Packages')).map((row) => row.split('|')[1]?.trim() ?? '');
}

/** Unpacks the oldest Chromium that Debian serves now, from the major version `oldest` on. It installs nothing. */
export function unpackOldChromium(oldest: number): void {
  const [version] = servedVersions('chromium')
    .filter((each) => parseInt(each) >= oldest)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  if (!version)
    return console.error(`apt lists no Chromium ${oldest} or later, so the tests on an old one are skipped.`);
  const done = join(FOLDER, `unpacked-${version}`);
  if (existsSync(done)) return;
  console.error(`Unpacking Debian's Chromium ${version} into ${FOLDER}`);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const run = (command: string, ...args: string[]): unknown =>
    execFileSync(command, args, { cwd: FOLDER, stdio: ['ignore', 2, 2] });
  run('apt-get', 'download', '-qq', ...PACKAGES.map((name) => `${name}=${version}`));
  for (const archive of readdirSync(FOLDER)) {
    run('dpkg', '--extract', archive, '.');
    rmSync(join(FOLDER, archive));
  }
  writeFileSync(done, '');
}
