import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { copyEnvironment } from '../base/environment.ts';
import { SzkrabokError } from '../base/error.ts';
import { dataFolder, type Environment, type Profile } from '../profile/paths.ts';
import { isNewEnough } from './dock.ts';
import { isSnap, snapCanWrite } from './snap.ts';

const COMMANDS = ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser', 'chrome', 'microsoft-edge'];
const INSTALL = 'npx playwright-core@1.66.1 install chromium';

function usualPlaces(env: Environment): string[] {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((app) =>
      ['/', homedir()].map((root) => join(root, 'Applications', `${app}.app`, 'Contents/MacOS', app)),
    );
  }
  if (process.platform === 'win32') {
    // MCP hosts pass on few variables.
    const drive = env.SYSTEMDRIVE ?? 'C:';
    const roots = [
      env.LOCALAPPDATA ?? join(homedir(), 'AppData/Local'),
      env.PROGRAMFILES ?? join(drive, 'Program Files'),
      env['PROGRAMFILES(X86)'] ?? join(drive, 'Program Files (x86)'),
    ];
    return [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((path) => roots.map((root) => join(root, path)));
  }
  return ['/opt/google/chrome/chrome', ...COMMANDS.map((name) => `/usr/bin/${name}`), '/snap/bin/chromium'];
}

async function downloaded(): Promise<string | undefined> {
  return [(await import('playwright-core')).chromium.executablePath()].find(existsSync);
}

function confined(snap: string, data: string): SzkrabokError {
  const fix = `Install Google Chrome or Playwright's Chromium (${INSTALL}), or set SZKRABOK_HOME to ~/snap/chromium/common/szkrabok.`;
  return new SzkrabokError('unreachable', `The browser ${snap} is a snap, which may not write in ${data}. ${fix}`);
}

/** The configured browser, else the first in PATH, the usual places, or Playwright's cache, which on macOS comes first. */
export async function findBrowser(
  configured?: string,
  variables: Environment = process.env,
  profile?: Profile,
): Promise<string> {
  const env = copyEnvironment(variables);
  const data = dataFolder(env);
  const find = (command: string): string | null => which.sync(command, { nothrow: true, path: env.PATH });
  const isConfined = (executable: string): boolean => !snapCanWrite(data) && isSnap(executable);
  if (configured) {
    const found = find(configured);
    if (found && isConfined(found)) throw confined(found, data);
    if (found) return found;
    const fix = 'Correct SZKRABOK_BROWSER or executablePath, or remove it to let szkrabok find a browser.';
    throw new SzkrabokError('bad_config', `The browser ${configured} does not exist or is not executable. ${fix}`);
  }
  // On macOS prefer Playwright's browser, which is a different app from the person's Chrome: see dock.ts.
  const apart = process.platform === 'darwin' && (await downloaded());
  if (apart && (await isNewEnough(apart, profile, env))) return apart;
  let snap: string | undefined;
  for (const candidate of [...COMMANDS, ...usualPlaces(env)]) {
    const found = find(candidate);
    if (found && !isConfined(found)) return found;
    snap ??= found ?? undefined;
  }
  const last = await downloaded();
  if (last) return last;
  if (snap) throw confined(snap, data);
  throw new SzkrabokError(
    'unreachable',
    `Found no Chrome or Chromium. Install one (${INSTALL}), or name yours in SZKRABOK_BROWSER.`,
  );
}
