import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { reasonOf, SzkrabokError, within } from '@szkrabok/driver';
import { Workplace, type WorkplaceOptions } from '../tab/workplace.ts';
import { serve } from './connection.ts';
import type { ServerState } from './op.ts';
import { isOwnUser } from './peer.ts';
import { register } from './registry.ts';

const HOST = '127.0.0.1';
const CLOSE_WAIT_MS = 3000;

export interface NreplOptions extends WorkplaceOptions {
  /** A free one by default. */
  port?: number;
  log(text: string): void;
}

export interface NreplServer {
  port: number;
  /** Also stops the evaluations that are running, so that no endless loop is left in the tab. */
  close(): Promise<void>;
}

export async function startServer(options: NreplOptions): Promise<NreplServer> {
  const tab = await options.chooseTab();
  const connections = new Map<Socket, Promise<unknown>>();
  const state: ServerState = {
    workplace: new Workplace(tab, options),
    sessions: new Map(),
    namespaces: new Set(['user', 'cljs.user']),
    editors: () => connections.size,
  };
  async function admit(socket: Socket): Promise<void> {
    const ports = { client: socket.remotePort ?? 0, server: socket.localPort ?? 0 };
    const refusal = await isOwnUser(ports).then(
      (isOwn) => (isOwn && socket.remoteAddress === HOST ? undefined : 'it is not from a program of yours'),
      (error: unknown) => `its user cannot be told (${reasonOf(error)})`,
    );
    if (refusal) options.log(`Refused a connection: ${refusal}. Run the editor, or its SSH tunnel, as this user.`);
    if (refusal || socket.destroyed) socket.destroy();
    else await serve(socket, state, options.log);
  }
  const server = createServer((socket) => {
    // An editor that is killed resets its connection, and `close` follows.
    socket.on('error', () => undefined);
    connections.set(
      socket,
      admit(socket).finally(() => connections.delete(socket)),
    );
  });
  await once(server.listen(options.port ?? 0, HOST), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${cause.code})`;
    throw new SzkrabokError(
      'failed',
      `Port ${options.port} ${reason}. Choose another, or leave out --port for a free one.`,
      { cause },
    );
  });
  const { port } = server.address() as AddressInfo;
  const unregister = await register(tab.browser.paths.folder, port);
  return {
    port,
    async close() {
      unregister();
      server.close();
      const ending = Promise.allSettled(connections.values());
      for (const socket of connections.keys()) socket.destroy();
      await within(CLOSE_WAIT_MS, ending);
    },
  };
}
