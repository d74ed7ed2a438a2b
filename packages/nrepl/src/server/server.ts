import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { SzkrabokError } from '@szkrabok/driver';
import { settlesWithin } from '../tab/waiting.ts';
import { Workplace, type WorkplaceOptions } from '../tab/workplace.ts';
import { serve } from './connection.ts';
import type { ServerState } from './op.ts';
import { register } from './registry.ts';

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
  const server = createServer((socket) => {
    connections.set(
      socket,
      serve(socket, state, options.log).finally(() => connections.delete(socket)),
    );
  });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${cause.code})`;
    throw new SzkrabokError(
      'failed',
      `Port ${options.port} ${reason}. Choose another, or leave out --port for a free one.`,
      { cause },
    );
  });
  const { port } = server.address() as AddressInfo;
  const unregister = await register(tab.session.paths.folder, port);
  return {
    port,
    async close() {
      unregister();
      server.close();
      const ending = Promise.all(connections.values());
      for (const socket of connections.keys()) socket.destroy();
      await settlesWithin(ending, CLOSE_WAIT_MS);
    },
  };
}
