import type { Protocol } from 'devtools-protocol';
import type { Cdp } from '../cdp/client.ts';

/** Requests that never get an answer stay in the list until it is this long. */
const MOST_UNANSWERED = 2000;

/** What `Network.enable` takes to keep no content. */
export const NO_BODIES = { maxTotalBufferSize: 1, maxResourceBufferSize: 1, maxPostDataSize: 1 };

const headerIn = (headers: Protocol.Network.Headers, name: RegExp): string =>
  Object.entries(headers).find(([key]) => name.test(key))?.[1] ?? '';

/** Tells of each host that asks with Clear-Site-Data for its storage to be emptied. Only the raw headers have that one. */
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
