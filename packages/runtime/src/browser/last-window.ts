import { bestEffort, type Cdp } from '../cdp/client.ts';
import type { OpenTabs } from '../cdp/open-tabs.ts';

/** Time for a browser that ends by itself to do so, and for a client to replace the tab that it closed. */
const GRACE_MS = 1500;

/** On macOS Chrome outlives its last window, and so does one with a background extension anywhere. */
export function endWithLastWindow(cdp: Cdp, tabs: OpenTabs): void {
  let timer: NodeJS.Timeout | undefined;
  const endIfEmpty = (): void => void (tabs.ids.length === 0 && cdp.send('Browser.close').catch(bestEffort));
  cdp.on('Target.targetDestroyed', () => {
    clearTimeout(timer);
    timer = setTimeout(endIfEmpty, GRACE_MS).unref();
  });
}
