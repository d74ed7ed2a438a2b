import { bestEffort, type Cdp } from './client.ts';

export interface HiddenPage {
  /** Shows an empty document at `url`, as if its server had sent these Set-Cookie lines. Nothing reaches the network. */
  visit(url: string, setCookies?: string[]): Promise<void>;
  /** Calls a function that a `?script` module exports. */
  call<Result>(script: string, name: string, argument?: unknown): Promise<Result>;
}

/** Runs `use` with a hidden page. No client sees the page, and it adds nothing to the browser's history. */
export async function withHiddenPage<Result>(
  cdp: Cdp,
  use: (page: HiddenPage) => Promise<Result>,
  browserContextId?: string,
): Promise<Result> {
  const { targetId } = await cdp.send('Target.createTarget', {
    url: 'about:blank',
    hidden: true,
    background: true,
    browserContextId,
  });
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: true });
  let cookies: string[] = [];
  const stopAnswering = cdp.on('Fetch.requestPaused', ({ requestId }, from) => {
    if (from !== sessionId) return;
    const responseHeaders = [
      { name: 'Content-Type', value: 'text/html' },
      ...cookies.map((value) => ({ name: 'Set-Cookie', value })),
    ];
    cdp
      .send('Fetch.fulfillRequest', { requestId, responseCode: 200, responseHeaders, body: '' }, sessionId)
      .catch(bestEffort);
  });
  try {
    await Promise.all([
      cdp.send('Fetch.enable', {}, sessionId),
      cdp.send('Network.enable', {}, sessionId),
      // A site's service worker would otherwise get the request first, and may pass it on to the site.
      cdp.send('Network.setBypassServiceWorker', { bypass: true }, sessionId),
      cdp.send('Runtime.runIfWaitingForDebugger', undefined, sessionId),
    ]);
    return await use({
      async visit(url, setCookies = []) {
        cookies = setCookies;
        const { errorText } = await cdp.send('Page.navigate', { url }, sessionId);
        if (errorText) throw new Error(errorText);
      },
      async call(script, name, argument) {
        // As a literal, the data would be slow to parse, and a key called __proto__ would be lost.
        const expression = `${script}.${name}(JSON.parse(${JSON.stringify(JSON.stringify(argument ?? null))}))`;
        const options = { expression, awaitPromise: true, returnByValue: true };
        const { result, exceptionDetails } = await cdp.send('Runtime.evaluate', options, sessionId);
        if (exceptionDetails) throw new Error(result.description?.split('\n')[0]);
        return result.value;
      },
    });
  } finally {
    stopAnswering();
    await cdp.send('Target.closeTarget', { targetId }).catch(bestEffort);
  }
}
