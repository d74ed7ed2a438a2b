import { Cdp } from '../cdp/client.ts';
import { serveWires } from '../cdp/wire-server.ts';
import type { Wire } from '../cdp/wire.ts';
import { Multiplexer } from './multiplexer.ts';

export interface Relay {
  /** On loopback, with a secret path. It holds none of the remote's own credentials. */
  cdpEndpoint: string;
  /** For this process's own commands. */
  cdp: Cdp;
  openWire(): Promise<Wire>;
  closed: Promise<void>;
  close(): void;
}

/** Makes any remote browser an ordinary CDP endpoint here, so that every client shares this one connection to it. */
export async function startRelay(upstream: Wire): Promise<Relay> {
  const multiplexer = new Multiplexer(upstream);
  const cdp = new Cdp(await multiplexer.openWire().catch((error: Error) => (upstream.close(), Promise.reject(error))));
  const { endpoint, stopListening } = await serveWires(() => multiplexer.openWire());
  const closed = multiplexer.closed.then(stopListening);
  return {
    cdpEndpoint: endpoint,
    cdp,
    closed,
    openWire: () => multiplexer.openWire(),
    close: () => multiplexer.close(),
  };
}
