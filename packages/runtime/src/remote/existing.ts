import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { SzkrabokError } from '../base/error.ts';
import { connectOver } from '../browser/connect.ts';
import { serveEndpoint } from '../browser/endpoint.ts';
import type { Plan } from '../browser/plan.ts';
import type { StartedBrowser } from '../browser/started-browser.ts';
import { printable, reasonOf } from '../cdp/address.ts';
import { openWire, type Wire } from '../cdp/wire.ts';
import type { Environment } from '../profile/paths.ts';
import { startRelay } from './relay.ts';

const APPROVAL_MS = 60_000;
const DIAL_MS = 15_000;
const SWITCH_ON = 'Start Chrome and switch on remote debugging at chrome://inspect/#remote-debugging.';
const NOT_APPLIED = ['device', 'userAgent', 'locale', 'timezone', 'viewport', 'args', 'extensions', 'proxy'] as const;

function everydayFolders(env: Environment): string[] {
  if (env.CHROME_USER_DATA_DIR) return [env.CHROME_USER_DATA_DIR];
  const home = env.HOME ?? homedir();
  if (process.platform === 'linux') {
    const config = env.CHROME_CONFIG_HOME ?? env.XDG_CONFIG_HOME ?? join(home, '.config');
    return ['google-chrome', 'chromium'].map((name) => join(config, name));
  }
  return ['Google/Chrome', 'Chromium'].map((name) =>
    process.platform === 'darwin'
      ? join(home, 'Library/Application Support', name)
      : join(env.LOCALAPPDATA ?? '', name, 'User Data'),
  );
}

export async function dialEverydayChrome(env: Environment): Promise<Wire> {
  const files = everydayFolders(env).map((folder) => join(folder, 'DevToolsActivePort'));
  for (const file of files.filter(existsSync)) {
    const [port, path = '/devtools/browser'] = readFileSync(file, 'utf8').trim().split(/\r?\n/);
    try {
      return await openWire(`ws://127.0.0.1:${Number(port)}${path}`, APPROVAL_MS);
    } catch (error) {
      // The file outlives the browser that wrote it.
      if ((error as NodeJS.ErrnoException).code === 'ECONNREFUSED') continue;
      const fix = 'Try again, and click Allow in the dialog that it shows.';
      throw new SzkrabokError(
        'unreachable',
        `Chrome did not allow the connection (${(error as Error).message}). ${fix}`,
      );
    }
  }
  throw new SzkrabokError('unreachable', `Your Chrome is not running with debugging allowed. ${SWITCH_ON}`);
}

/** Someone else's browser: the person's everyday Chrome, or one at a CDP URL. Nothing in it is changed, copied or closed. */
export async function openExisting({ preset, env }: Plan, remote: string, notices: string[]): Promise<StartedBrowser> {
  const ignored = NOT_APPLIED.filter((key) => preset[key] !== undefined);
  if (ignored.length > 0)
    notices.push(`This browser is used as it is, so these settings do not apply: ${ignored.join(', ')}.`);
  const dialling = remote === 'chrome' ? dialEverydayChrome(env) : openWire(remote, DIAL_MS);
  const relay = await dialling.then(startRelay).catch((error: Error) => {
    if (remote === 'chrome') throw error;
    const fix =
      'Check that it is running. A Playwright server is written playwright+ws://…, and a Selenium Grid grid+http://….';
    throw new SzkrabokError(
      'unreachable',
      `Cannot reach a browser at ${printable(remote)}: ${reasonOf(error, remote)}. ${fix}`,
    );
  });
  try {
    const { userAgent } = await relay.cdp.send('Browser.getVersion');
    const connection = await connectOver(await relay.openWire(), { local: remote === 'chrome' }, notices);
    return {
      ...connection,
      cdpEndpoint: await serveEndpoint(relay, preset),
      headless: userAgent.includes('HeadlessChrome'),
      ended: relay.closed.then(() => 'lost'),
      async stop() {
        await connection.browser.close();
        relay.close();
        return {};
      },
    };
  } catch (error) {
    relay.close();
    throw error;
  }
}
