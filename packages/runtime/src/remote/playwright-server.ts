import type { Browser } from 'playwright-core';
import { SzkrabokError } from '../base/error.ts';
import { within } from '../base/within.ts';
import { proxyOf } from '../browser/options.ts';
import type { Plan } from '../browser/plan.ts';
import { printable, reasonOf } from '../cdp/address.ts';
import { openTunnel } from '../cdp/tunnel.ts';
import { withoutCredentials, type Wire } from '../cdp/wire.ts';
import { confineToContext } from './own-context.ts';
import { remoteFlags, slotTimeout, type Slot } from './slot.ts';

/** A server started by launchServer() has one browser for all its clients, so each gets a context of its own. */
async function ownContext(browser: Browser, plan: Plan): Promise<Wire> {
  const session = await browser.newBrowserCDPSession();
  const proxy = proxyOf(plan.preset);
  const { browserContextId } = await session.send('Target.createBrowserContext', {
    disposeOnDetach: true,
    proxyServer: proxy?.server,
    proxyBypassList: proxy?.bypass,
  });
  return confineToContext(await openTunnel(browser), browserContextId);
}

function describe(error: Error, address: string, timeout: number): string {
  const [, server, client] = /server version: (v[\d.]+).*?client version: (v[\d.]+)/s.exec(error.message) ?? [];
  if (server)
    return `runs another version of Playwright (server ${server}, client ${client}). Run the server with the client's version.`;
  if (/Timeout \d+ms exceeded/.test(error.message)) {
    return `gave no browser within ${timeout / 1000} s. It may be full: use fewer workers, or raise its --max-clients or "timeout".`;
  }
  return `gave no browser: ${reasonOf(error, address)}. Check that it is running and has Chromium installed.`;
}

const GOODBYE_MS = 5000;

/** Requests a Chromium from a Playwright server, which takes it back whenever the connection ends. */
export async function requestFromPlaywrightServer(plan: Plan, address: string): Promise<Slot> {
  const { chromium } = await import('playwright-core');
  const { url, headers } = withoutCredentials(address);
  const { headless, preset } = plan;
  // The server heeds `args` and `executablePath` only if it was started with --unsafe.
  const options = { headless, channel: 'chromium', args: remoteFlags(plan), executablePath: preset.executablePath };
  headers['x-playwright-launch-options'] = JSON.stringify(options).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const timeout = slotTimeout(plan);
  let browser: Browser | undefined;
  const release = async (): Promise<void> => {
    // A server that has gone has nothing left to release.
    await within(
      GOODBYE_MS,
      browser?.close().catch(() => {}),
    );
  };
  try {
    browser = await chromium.connect(url.href, { headers, timeout });
    return { wire: await ownContext(browser, plan), release };
  } catch (error) {
    await release();
    throw new SzkrabokError(
      'unreachable',
      `The Playwright server at ${printable(address)} ${describe(error as Error, address, timeout)}`,
    );
  }
}
