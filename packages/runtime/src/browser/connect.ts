import type { Browser, BrowserContext } from 'playwright-core';
import { SzkrabokError } from '../base/error.ts';
import { printable, reasonOf } from '../cdp/address.ts';
import { withholdStuckTabs } from '../cdp/stuck-tabs.ts';
import { serveWires } from '../cdp/wire-server.ts';
import { openWire, passThrough, type Wire } from '../cdp/wire.ts';
import { isLocalEndpoint } from './endpoint.ts';
import type { Connection } from './launched.ts';

export interface ConnectOptions {
  /** The browser sees this machine's files. */
  local?: boolean;
  /** Downloads go to this connection's `download` events. The browser has one such setting for all its clients. */
  downloads?: boolean;
  /** Called when this side ends the connection, as `browser.close()` does. */
  onDetach?(): void;
}

/** Playwright dismisses any dialog that nobody listens for, though it may be meant for the person or another client. */
export function leaveDialogsOpen(context: BrowserContext): void {
  context.on('dialog', () => {});
}

/**
 * Playwright listens for a tab's events only after it has handled a reply, so it loses an event delivered in the same task. If
 * that event announced the tab's script context, evaluating in the tab hangs.
 */
function oneMessagePerTask(browser: Wire): Wire {
  const wire: Wire = { send: (message) => browser.send(message), close: () => browser.close() };
  browser.onmessage = (message) => setImmediate(() => wire.onmessage?.(message));
  browser.onclose = () => setImmediate(() => wire.onclose?.());
  return wire;
}

/** Playwright's download handling comes with an emulated light theme. This wire removes the emulation. */
function withoutDefaultMedia(browser: Wire): Wire {
  const prepared = new Set<string | undefined>();
  return passThrough(browser, (message) => {
    const isDefault = message.method === 'Emulation.setEmulatedMedia' && !prepared.has(message.sessionId);
    if (isDefault) prepared.add(message.sessionId);
    browser.send(isDefault ? { ...message, params: {} } : message);
  });
}

async function connectPlaywright(wire: Wire, { local, downloads }: ConnectOptions): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  if (local && downloads) return chromium.connectOverCDP(oneMessagePerTask(withoutDefaultMedia(wire)));
  if (local) return chromium.connectOverCDP(oneMessagePerTask(wire), { noDefaults: true });
  // Playwright assumes that a custom transport leads to a local browser, and would upload paths instead of contents.
  const { endpoint, stopListening } = await serveWires(async () => wire);
  return chromium.connectOverCDP(endpoint, { noDefaults: true }).finally(stopListening);
}

export async function connectOver(wire: Wire, options: ConnectOptions, notices: string[]): Promise<Connection> {
  const transport = withholdStuckTabs(wire, ({ title, url }) =>
    notices.push(
      `The tab ${JSON.stringify(title)} (${url}) is not answering: it shows a dialog, is busy or is still loading. ` +
        'It is left out until it answers. To free it, answer its dialog or close it, in the window or the client that opened it.',
    ),
  );
  let open = true;
  const { onclose } = wire;
  wire.onclose = () => ((open = false), onclose?.());
  transport.close = () => (open && options.onDetach?.(), wire.close());
  const browser = await connectPlaywright(transport, options).catch(
    (error: Error) => (wire.close(), Promise.reject(error)),
  );
  const context = browser.contexts()[0] as BrowserContext;
  leaveDialogsOpen(context);
  return { browser, context };
}

export async function connectTo(
  cdpEndpoint: string,
  notices: string[],
  options: ConnectOptions = {},
): Promise<Connection> {
  if (!/^(https?|wss?):\/\//.test(cdpEndpoint) || !URL.canParse(cdpEndpoint)) {
    throw new SzkrabokError('usage', 'A CDP endpoint is an http:// or ws:// URL, such as `szkrabok endpoint` prints.');
  }
  try {
    // Loading Playwright blocks the process for a while, so load it before the connection timeout starts.
    await import('playwright-core');
    const wire = await openWire(cdpEndpoint);
    return await connectOver(wire, { ...options, local: isLocalEndpoint(cdpEndpoint) }, notices);
  } catch (error) {
    const fix = 'If it was closed, open the profile again and use its new endpoint.';
    throw new SzkrabokError(
      'unreachable',
      `Cannot reach a browser at ${printable(cdpEndpoint)}: ${reasonOf(error, cdpEndpoint)}. ${fix}`,
    );
  }
}
