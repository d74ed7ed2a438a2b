import { bestEffort, type Cdp } from '../cdp/client.ts';
import type { OpenTabs } from '../cdp/open-tabs.ts';

/** Time for the browser to exit by itself, or for a client to replace the tab that it closed. */
const GRACE_MS = 1500;

/** Closes the browser after its last window. Chrome would keep running on macOS, or with a background extension. */
export function endWithLastWindow(cdp: Cdp, tabs: OpenTabs): void {
  let timer: NodeJS.Timeout | undefined;
  const endIfEmpty = (): void => void (tabs.ids.length === 0 && cdp.send('Browser.close').catch(bestEffort));
  cdp.on('Target.targetDestroyed', () => {
    clearTimeout(timer);
    timer = setTimeout(endIfEmpty, GRACE_MS).unref();
  });
}
