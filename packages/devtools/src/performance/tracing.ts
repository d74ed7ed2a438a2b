/** Records a trace of the kind that DevTools' Performance panel does. Chromium can record only one at a time. */
import { type Client, logFailure, reasonOf, type SharedBrowser, type SharedTab, type Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession } from 'playwright-core';
import { readStream } from '../log/processes.ts';

const BUFFER_KB = 60_000;
/** Below the longest string that Node can parse. */
const TRACE_BYTES = 450e6;
const CATEGORIES = [
  ...['devtools.timeline', 'blink.user_timing', 'blink.console', 'loading', 'v8.execute', 'v8'],
  ...['devtools.timeline', 'devtools.timeline.frame', 'devtools.timeline.stack', 'v8.cpu_profiler'].map(
    (name) => `disabled-by-default-${name}`,
  ),
];

interface PerformanceTrace {
  tab: SharedTab;
  client: Client;
  cdp: CDPSession;
  /** Stops listening for the ends of the tab and the client. */
  unwatch: () => void;
}

const traces = new WeakMap<SharedBrowser, PerformanceTrace>();

export async function startTrace({ browser, shared, client, page }: Tab): Promise<void> {
  const running = traces.get(browser);
  if (running) {
    const whose = running.client === client ? 'Stop it first.' : "It is another client's: try again later.";
    throw new SzkrabokError('usage', `Tab ${running.tab.number} is being recorded already. ${whose}`);
  }
  const cdp = await page.context().newCDPSession(page);
  const traceConfig = {
    recordMode: 'recordUntilFull' as const,
    traceBufferSizeInKb: BUFFER_KB,
    includedCategories: CATEGORIES,
    excludedCategories: ['*'],
  };
  try {
    await shared.answered(
      cdp.send('Tracing.start', { transferMode: 'ReturnAsStream', traceConfig }),
      shared.budgets.stalled,
    );
  } catch (cause) {
    cdp.detach().catch(logFailure);
    if (cause instanceof SzkrabokError) throw cause;
    throw new SzkrabokError(
      'failed',
      `The browser did not start recording: ${reasonOf(cause)}. Is DevTools recording?`,
      { cause },
    );
  }
  const discard = (): void => {
    forget(browser);
    cdp.detach().catch(logFailure);
  };
  const ignoreLeaving = client.onLeave(browser.profile, discard);
  page.on('close', discard);
  traces.set(browser, { tab: shared, client, cdp, unwatch: () => (ignoreLeaving(), page.off('close', discard)) });
}

function forget(browser: SharedBrowser): void {
  traces.get(browser)?.unwatch();
  traces.delete(browser);
}

export function runningTrace({ browser, client }: Tab): PerformanceTrace {
  const running = traces.get(browser);
  if (running?.client === client) return running;
  throw new SzkrabokError('usage', 'You are not recording. Use start, do what is slow, then use stop.');
}

/** The trace as JSON. `isCut` says that the buffer filled up before the end. */
export async function stopTrace({ cdp, tab }: PerformanceTrace): Promise<{ trace: Buffer; isCut: boolean }> {
  forget(tab.browser);
  try {
    const complete = new Promise<{ stream?: string; dataLossOccurred: boolean }>((resolve) =>
      cdp.once('Tracing.tracingComplete', resolve),
    );
    await cdp.send('Tracing.end');
    const { stream, dataLossOccurred } = await complete;
    const trace = stream && (await readStream(cdp, stream, TRACE_BYTES));
    if (!trace) throw new SzkrabokError('failed', 'The trace is too large to read. Record a shorter one.');
    return { trace, isCut: dataLossOccurred };
  } finally {
    cdp.detach().catch(logFailure);
  }
}
