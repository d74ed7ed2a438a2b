import type { Connections } from '../browser/endpoint.ts';
import { Cdp } from '../cdp/client.ts';
import type { Wire } from '../cdp/wire.ts';
import { Multiplexer } from './multiplexer.ts';

export interface Relay extends Connections {
  closed: Promise<void>;
  close(): void;
}

/** Lets every client share one connection to a remote browser. */
export async function startRelay(upstream: Wire): Promise<Relay> {
  const multiplexer = new Multiplexer(upstream);
  const cdp = new Cdp(await multiplexer.openWire().catch((error: Error) => (upstream.close(), Promise.reject(error))));
  return { cdp, closed: multiplexer.closed, openWire: () => multiplexer.openWire(), close: () => multiplexer.close() };
}
