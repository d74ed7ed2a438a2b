import type { Protocol } from 'devtools-protocol';
import type { Cdp } from '../cdp/client.ts';

/** Unanswered requests pile up, so the map is cleared at this size. */
const MOST_UNANSWERED = 2000;

/** Parameters for `Network.enable` that make it buffer no bodies. */
export const NO_BODIES = { maxTotalBufferSize: 1, maxResourceBufferSize: 1, maxPostDataSize: 1 };

const headerIn = (headers: Protocol.Network.Headers, name: RegExp): string =>
  Object.entries(headers).find(([key]) => name.test(key))?.[1] ?? '';

/** Reports each host that clears its storage with Clear-Site-Data. Only the ExtraInfo events include that header. */
export function onWipe(cdp: Cdp, wiped: (host: string) => void): void {
  const hosts = new Map<string, string>();
  cdp.on('Network.requestWillBeSentExtraInfo', ({ requestId, headers }) => {
    if (hosts.size >= MOST_UNANSWERED) hosts.clear();
    hosts.set(requestId, headerIn(headers, /^(host|:authority)$/i));
  });
  cdp.on('Network.responseReceivedExtraInfo', ({ requestId, headers }) => {
    const host = hosts.get(requestId);
    hosts.delete(requestId);
    if (host && /"(storage|\*)"/.test(headerIn(headers, /^clear-site-data$/i))) wiped(host);
  });
}
