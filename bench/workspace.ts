import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const here = import.meta.dirname;
const scratch = mkdtempSync(join(tmpdir(), 'szb-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

export const ROOT = join(here, '..');
export const CHROMIUM = join(here, 'chromium.sh');

export const installed = (path: string): string => join(here, 'node_modules', path);

/** A contestant's home, working folder and browser profile, none of which another has touched. */
export const newHome = (): string => mkdtempSync(join(scratch, 'h'));

/** Nothing of the user's own environment but the way to Chromium, with telemetry and update checks off. */
export function environmentOf(home: string): Record<string, string> {
  return {
    PATH: process.env.PATH ?? '',
    CHROMIUM: process.env.CHROMIUM ?? '',
    SZKRABOK_DEBUG: process.env.SZKRABOK_DEBUG ?? '',
    HOME: home,
    TMPDIR: scratch,
    CI: '1',
    DO_NOT_TRACK: '1',
    NO_UPDATE_NOTIFIER: '1',
    CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1',
    CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: '1',
    AGENT_BROWSER_NO_VERSION_CHECK: '1',
    AGENT_BROWSER_EXECUTABLE_PATH: CHROMIUM,
    AGENT_BROWSER_PROFILE: join(home, 'profile'),
    AGENT_BROWSER_SOCKET_DIR: home,
    AGENT_BROWSER_IDLE_TIMEOUT_MS: '600000',
    // One data folder for the whole run, as a user has: what szkrabok caches at its first start, it caches once.
    SZKRABOK_HOME: join(scratch, 'szkrabok'),
    SZKRABOK_PROFILE: basename(home).toLowerCase(),
    SZKRABOK_CONFIG: join(here, 'szkrabok.config.toml'),
    SZKRABOK_BROWSER: CHROMIUM,
    SZKRABOK_HEADLESS: 'true',
  };
}

/** Keeps raw samples and replies in bench/results, so that a figure can be checked against what was said. */
export function saveResult(name: string, text: string): void {
  mkdirSync(join(here, 'results'), { recursive: true });
  writeFileSync(join(here, 'results', name.replace(/[^\w.-]+/g, '-')), text);
}
