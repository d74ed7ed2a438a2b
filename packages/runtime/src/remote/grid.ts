import { SzkrabokError } from '../base/error.ts';
import { proxyOf } from '../browser/options.ts';
import type { Plan } from '../browser/plan.ts';
import { KEEP_SESSION_COOKIES, NO_PASSWORDS, NO_PRELOADING } from '../browser/preferences.ts';
import { startWatchdog } from '../browser/watchdog.ts';
import { printable, reasonOf } from '../cdp/address.ts';
import { openWire, withoutCredentials } from '../cdp/wire.ts';
import { remoteFlags, slotTimeout, type Slot } from './slot.ts';

const REQUEST_MS = 10_000;
/** A Grid closes a browser that gets no WebDriver command for some minutes. */
const KEEP_ALIVE_MS = 15_000;

interface Reply {
  value?: { sessionId?: string; capabilities?: Record<string, unknown>; message?: string };
}

function capabilitiesFor(plan: Plan): object {
  const proxy = proxyOf(plan.preset);
  const args = [
    ...(plan.headless ? ['--headless'] : []),
    ...(proxy ? [`--proxy-server=${proxy.server}`] : []),
    ...(proxy?.bypass ? [`--proxy-bypass-list=${proxy.bypass}`] : []),
    '--disable-background-timer-throttling',
    '--disable-renderer-backgrounding',
    ...remoteFlags(plan),
  ];
  const chromeOptions = {
    args,
    excludeSwitches: ['enable-automation'],
    prefs: { ...KEEP_SESSION_COOKIES, ...NO_PRELOADING, ...NO_PASSWORDS },
  };
  return {
    alwaysMatch: { browserName: 'chrome', unhandledPromptBehavior: 'ignore', 'goog:chromeOptions': chromeOptions },
  };
}

/** Requests a Chrome from a Selenium Grid, whose hub is at `address`. */
export async function requestFromGrid(plan: Plan, address: string): Promise<Slot> {
  const { url, headers } = withoutCredentials(address);
  const at = (path: string): string =>
    Object.assign(new URL(url), { pathname: url.pathname.replace(/\/?$/, path) }).href;
  const failure = (what: string, fix: string): SzkrabokError =>
    new SzkrabokError('unreachable', `The Selenium Grid at ${printable(address)} ${what}. ${fix}`);

  const timeout = slotTimeout(plan);
  const response = await fetch(at('/session'), {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json; charset=utf-8' },
    body: JSON.stringify({ capabilities: capabilitiesFor(plan) }),
    signal: AbortSignal.timeout(timeout),
  }).catch((error: Error) => {
    throw error.name === 'TimeoutError'
      ? failure(
          `had no free Chrome within ${timeout / 1000} s`,
          'It is full or has no such node: use fewer workers, add a node, or raise "timeout".',
        )
      : failure(`cannot be reached: ${reasonOf(error, address)}`, 'Check the address, and that the hub is running.');
  });
  // A server that is not a Grid may not answer with JSON.
  const { value } = (await response.json().catch(() => ({}))) as Reply;
  if (!value?.sessionId) {
    const why = value?.message
      ? reasonOf(new Error(value.message.replace(/\s*\n(?!\w+ info:)/g, ' ')), address)
      : `HTTP ${response.status}`;
    throw failure(
      `gave no browser: ${why}`,
      response.status === 401 ? 'Check the user and password in the URL.' : "See the Grid's log.",
    );
  }

  const gridBrowser = { url: at(`/session/${value.sessionId}`), headers };
  const stopWatchdog = startWatchdog({ gridBrowser });
  const ask = (path: string, method: string): Promise<Response> =>
    fetch(gridBrowser.url + path, { method, headers, signal: AbortSignal.timeout(REQUEST_MS) });
  // If the hub cannot be reached now, the watchdog stays, and tries again when this process ends.
  const release = (): Promise<void> => ask('', 'DELETE').then(stopWatchdog, () => {});
  try {
    const advertised = value.capabilities?.['se:cdp'];
    if (typeof advertised !== 'string') throw new Error('the session has no se:cdp capability');
    // The advertised host is often inside a container network, so only the advertised path is used.
    const cdp = Object.assign(new URL(address.replace(/^http/, 'ws')), { pathname: new URL(advertised).pathname });
    const wire = await openWire(cdp.href, REQUEST_MS);
    // A hub that does not answer is noticed by the connection's own heartbeat.
    const beat = (): void =>
      void ask('/timeouts', 'GET').then(
        ({ status }) => status === 404 && wire.close(),
        () => {},
      );
    const keepAlive = setInterval(beat, KEEP_ALIVE_MS).unref();
    return { wire, release: () => (clearInterval(keepAlive), release()) };
  } catch (error) {
    await release();
    throw failure(
      `gave a browser that cannot be driven: ${reasonOf(error, address)}`,
      'It needs Selenium 4, with CDP enabled on its nodes.',
    );
  }
}
