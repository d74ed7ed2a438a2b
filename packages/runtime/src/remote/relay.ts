import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { Cdp } from '../cdp/client.ts';
import { MAX_MESSAGE_BYTES, type Wire } from '../cdp/wire.ts';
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
  const path = `/devtools/browser/${randomBytes(16).toString('hex')}`;
  // Only a web page sends an Origin.
  const verifyClient = ({ origin }: { origin?: string }): boolean => !origin;
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, path, verifyClient, maxPayload: MAX_MESSAGE_BYTES });
  server.on('connection', (socket) => {
    const drop = (): void => socket.terminate();
    const opening = multiplexer.openWire().then((wire) => {
      wire.onmessage = (message) => socket.send(JSON.stringify(message));
      wire.onclose = drop;
      return wire;
    });
    const use = (act: (wire: Wire) => void): void => void opening.then(act).catch(drop);
    socket.on('message', (data) => use((wire) => wire.send(JSON.parse(String(data)))));
    socket.on('error', drop).on('close', () => use((wire) => wire.close()));
  });
  await once(server, 'listening');
  const cdpEndpoint = `ws://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  const closed = multiplexer.closed.then(() => server.close());
  return { cdpEndpoint, cdp, closed, openWire: () => multiplexer.openWire(), close: () => multiplexer.close() };
}
