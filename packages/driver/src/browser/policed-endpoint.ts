import { LOCAL_PREFIX, openWire, passThrough, serveWires } from '@szkrabok/runtime/owner';
import { type Policy, refusal } from '../guards/origins.ts';
import type { SharedBrowser } from './shared-browser.ts';

interface Fields {
  url?: string;
  sessionId?: string;
  targetInfo?: { targetId: string; type: string };
}

/**
 * An endpoint of the browser for a program that a client runs. Each tab that appears from now on and that the program
 * drives is held to the client's policy, until the endpoint is disposed of.
 */
export async function policedEndpoint(
  browser: SharedBrowser,
  policy: Policy,
): Promise<{ endpoint: string } & Disposable> {
  const { targetInfos } = await browser.cdp.send('Target.getTargets');
  const earlier = new Set(targetInfos.map(({ targetId }) => targetId));
  const driven = new Set<string>();
  const { endpoint, stopListening } = await serveWires(
    async () => {
      const upstream = await openWire(browser.cdpEndpoint);
      const newTabs = new Map<string | undefined, string>();
      const wire = passThrough(upstream, (message) => {
        const { id, sessionId, method, params } = message;
        const targetId = newTabs.get(sessionId);
        // The program attaches to every tab, but sends Page.enable only to those that it drives.
        if (targetId && method === 'Page.enable') {
          driven.add(targetId);
          browser.gate.programTabs.set(targetId, policy);
        }
        // A file: address makes no request that the gate could see.
        const isLoading = method === 'Page.navigate' || method === 'Target.createTarget';
        const why = isLoading && refusal(policy, (params as Fields).url ?? '');
        if (why) wire.onmessage?.({ id, sessionId, error: { code: -32000, message: why } });
        else upstream.send(message);
      });
      upstream.onmessage = (message) => {
        const { sessionId, targetInfo } = (message.params ?? {}) as Fields;
        if (
          message.method === 'Target.attachedToTarget' &&
          targetInfo?.type === 'page' &&
          !earlier.has(targetInfo.targetId)
        )
          newTabs.set(sessionId, targetInfo.targetId);
        wire.onmessage?.(message);
      };
      return wire;
    },
    browser.remote ? '' : LOCAL_PREFIX,
  );
  return {
    endpoint,
    [Symbol.dispose]() {
      stopListening();
      for (const targetId of driven) browser.gate.programTabs.delete(targetId);
    },
  };
}
