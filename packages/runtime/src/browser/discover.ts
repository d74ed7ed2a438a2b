import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { SzkrabokError } from '../error.ts';
import type { Environment } from '../profile/paths.ts';

const COMMANDS = ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser', 'chrome', 'microsoft-edge'];

function usualPlaces(env: Environment): string[] {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((app) =>
      ['/', homedir()].map((root) => join(root, 'Applications', `${app}.app`, 'Contents/MacOS', app)),
    );
  }
  if (process.platform === 'win32') {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].filter((root) => root !== undefined);
    return [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((path) => roots.map((root) => join(root, path)));
  }
  return ['/opt/google/chrome/chrome', ...COMMANDS.map((name) => `/usr/bin/${name}`), '/snap/bin/chromium'];
}

/** The configured browser, else the first in PATH, the usual places, or Playwright's cache. */
export async function findBrowser(configured?: string, env: Environment = process.env): Promise<string> {
  const find = (command: string): string | null => which.sync(command, { nothrow: true, path: env.PATH });
  if (configured) {
    const found = find(configured);
    if (found) return found;
    const fix = 'Correct SZKRABOK_BROWSER or executablePath, or remove it to let szkrabok find a browser.';
    throw new SzkrabokError('bad_config', `The browser ${configured} does not exist or is not executable. ${fix}`);
  }
  for (const candidate of [...COMMANDS, ...usualPlaces(env)]) {
    const found = find(candidate);
    if (found) return found;
  }
  const downloaded = (await import('playwright-core')).chromium.executablePath();
  if (existsSync(downloaded)) return downloaded;
  throw new SzkrabokError(
    'unreachable',
    'Found no Chrome or Chromium. Install one (npx playwright-core@1.66.1 install chromium), or name yours in SZKRABOK_BROWSER.',
  );
}
