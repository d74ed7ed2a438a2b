import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** For a program that has to be told its port. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
