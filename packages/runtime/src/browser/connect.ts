import type { Browser, BrowserContext } from 'playwright-core';
import { withholdStuckTabs } from '../cdp/stuck-tabs.ts';
import { serveWires } from '../cdp/wire-server.ts';
import { openWire, type Wire } from '../cdp/wire.ts';
import { SzkrabokError } from '../error.ts';
import type { Connection } from '../launch/launched.ts';
import { printable, reasonOf } from '../remote/address.ts';

const DIAL_TIMEOUT_MS = 10_000;

/** Playwright dismisses any dialog that nobody listens for, though it may be meant for the person or another client. */
export function leaveDialogsOpen(context: BrowserContext): void {
  context.on('dialog', () => {});
}

/**
 * Playwright starts to listen for a tab's events once a reply has been handled. An event delivered in the same task as
 * that reply is lost, and a tab whose script context was announced so never evaluates anything.
 */
function oneMessagePerTask(browser: Wire): Wire {
  const wire: Wire = { send: (message) => browser.send(message), close: () => browser.close() };
  browser.onmessage = (message) => setImmediate(() => wire.onmessage?.(message));
  browser.onclose = () => setImmediate(() => wire.onclose?.());
  return wire;
}

async function connectPlaywright(wire: Wire, isLocal: boolean): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  if (isLocal) return chromium.connectOverCDP(oneMessagePerTask(wire), { noDefaults: true });
  // Playwright takes the browser behind any transport for a local one, and would upload a path in place of a file.
  const { endpoint, stopListening } = await serveWires(async () => wire);
  return chromium.connectOverCDP(endpoint, { noDefaults: true }).finally(stopListening);
}

/** `isLocal` says that the browser sees this machine's files. */
export async function connectOver(wire: Wire, isLocal: boolean, notices: string[]): Promise<Connection> {
  const transport = withholdStuckTabs(wire, ({ title, url }) =>
    notices.push(
      `The tab ${JSON.stringify(title)} (${url}) is not answering: it shows a dialog, is busy or is still loading. ` +
        'It is left out until it answers. To free it, answer its dialog or close it, in the window or the client that opened it.',
    ),
  );
  const browser = await connectPlaywright(transport, isLocal).catch(
    (error: Error) => (wire.close(), Promise.reject(error)),
  );
  const context = browser.contexts()[0] as BrowserContext;
  leaveDialogsOpen(context);
  return { browser, context };
}

export async function connectTo(cdpEndpoint: string, notices: string[]): Promise<Connection> {
  if (!/^(https?|wss?):\/\//.test(cdpEndpoint) || !URL.canParse(cdpEndpoint)) {
    throw new SzkrabokError('usage', 'A CDP endpoint is an http:// or ws:// URL, such as `szkrabok endpoint` prints.');
  }
  try {
    // Loading Playwright blocks the process for a while, which must not count against the browser.
    await import('playwright-core');
    const isLocal = cdpEndpoint.startsWith('http://127.0.0.1:');
    return await connectOver(await openWire(cdpEndpoint, DIAL_TIMEOUT_MS), isLocal, notices);
  } catch (error) {
    const fix = 'If it was closed, open the profile again and use its new endpoint.';
    throw new SzkrabokError(
      'unreachable',
      `Cannot reach a browser at ${printable(cdpEndpoint)}: ${reasonOf(error, cdpEndpoint)}. ${fix}`,
    );
  }
}

/**
 * Attaches to a running browser, and changes nothing in it. `browser.close()` only detaches.
 * @example const { context } = await connect(process.env.SZKRABOK_CDP_ENDPOINT)
 */
export async function connect(cdpEndpoint: string): Promise<Connection> {
  const notices: string[] = [];
  const connection = await connectTo(cdpEndpoint, notices);
  for (const notice of notices) console.warn(`szkrabok: ${notice}`);
  return connection;
}
