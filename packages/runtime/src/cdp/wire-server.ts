import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { MAX_MESSAGE_BYTES, type Wire } from './wire.ts';

/** A CDP endpoint on loopback, with a secret path that starts with `prefix`. Each connection to it gets a wire from `openWire`. */
export async function serveWires(
  openWire: () => Promise<Wire>,
  prefix = '',
): Promise<{ endpoint: string; stopListening(): void }> {
  const { WebSocketServer } = await import('ws');
  const path = `/devtools/browser/${prefix}${randomBytes(16).toString('hex')}`;
  // Only a web page sends an Origin.
  const verifyClient = ({ origin }: { origin?: string }): boolean => !origin;
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, path, verifyClient, maxPayload: MAX_MESSAGE_BYTES });
  server.on('connection', (socket) => {
    const drop = (): void => socket.terminate();
    const opening = openWire().then((wire) => {
      wire.onmessage = (message) => socket.send(JSON.stringify(message));
      wire.onclose = drop;
      return wire;
    });
    const use = (act: (wire: Wire) => void): void => void opening.then(act).catch(drop);
    socket.on('message', (data) => use((wire) => wire.send(JSON.parse(String(data)))));
    socket.on('error', drop).on('close', () => use((wire) => wire.close()));
  });
  await once(server, 'listening');
  return {
    endpoint: `ws://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    stopListening: () => server.close(),
  };
}
