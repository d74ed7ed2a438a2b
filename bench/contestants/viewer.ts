import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { type Browser, chromium } from 'playwright-core';
import { CHROMIUM, newHome } from '../workspace.ts';

/** A second Chromium, in which a person would open the live view. */
export async function startViewersBrowser(): Promise<{ browser: Browser } & AsyncDisposable> {
  const flags = ['--headless', '--remote-debugging-port=0', `--user-data-dir=${newHome()}`, 'about:blank'];
  const child = spawn(CHROMIUM, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  for await (const line of createInterface({ input: child.stderr })) {
    const [endpoint] = /ws:\/\/\S+/.exec(line) ?? [];
    if (!endpoint) continue;
    const browser = await chromium.connectOverCDP(endpoint);
    return { browser, [Symbol.asyncDispose]: async () => void (await (child.kill(), exited)) };
  }
  throw new Error("The viewer's Chromium did not start.");
}
