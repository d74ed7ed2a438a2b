import { once } from 'node:events';
import { lstatSync, rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/driver';
import { Conversation, type Annotate } from './conversation.ts';
import type { Delivery, FromBrowser } from './protocol.ts';

// The lowest limit of any platform. Node silently truncates a longer path.
const MAX_PATH_BYTES = 103;
const PIPE = /^\\\\[.?]\\pipe\\./i;
const TAKEN = 'another server is listening there';
const LEAVING_MS = 1000;
const BUSY: FromBrowser = { type: 'ERROR', message: 'Another client is connected. Connect again when it has left.' };

function refusal(path: string, reason: string): SzkrabokError {
  return new SzkrabokError('usage', `Cannot serve on ${path}: ${reason}. Choose another path.`);
}

/** Removes a socket that a killed server left behind, and nothing else. */
async function clear(path: string): Promise<void> {
  if (Buffer.byteLength(path) > MAX_PATH_BYTES) throw refusal(path, `a socket's path holds ${MAX_PATH_BYTES} bytes`);
  const existing = lstatSync(path, { throwIfNoEntry: false });
  if (!existing) return;
  if (!existing.isSocket()) throw refusal(path, 'something that is no socket is there');
  const probe = connect(path);
  const isStale = await once(probe, 'connect').then(
    () => false,
    (error: NodeJS.ErrnoException) => error.code === 'ECONNREFUSED',
  );
  probe.destroy();
  if (!isStale) throw refusal(path, TAKEN);
  rmSync(path);
}

/** Serves the message protocol to one client at a time. Resolves, once it listens, to the function that stops it. */
export async function serveSocket(path: string, annotate: Annotate): Promise<() => Promise<void>> {
  if (process.platform !== 'win32') await clear(path);
  else if (!PIPE.test(path)) throw refusal(path, 'on Windows it must be a named pipe, such as \\\\.\\pipe\\annotate');
  const held: Delivery[] = [];
  let current: Socket | undefined;
  let turn = Promise.resolve();

  async function admit(socket: Socket): Promise<void> {
    // An error is followed by `close`, which is handled.
    socket.on('error', () => undefined);
    // A client that reconnects may be here before its old connection is seen to close.
    if (current?.destroyed === false) await Promise.race([turn, sleep(LEAVING_MS)]);
    if (current?.destroyed === false) return void socket.resume().end(`${JSON.stringify(BUSY)}\n`);
    current = socket;
    turn = turn.then(() => new Conversation(socket, annotate).run(held));
  }

  const server = createServer((socket) => void admit(socket));
  // The umask makes the socket private from the start. A later chmod would leave a gap.
  const umask = process.umask(0o177);
  server.listen(path);
  process.umask(umask);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw refusal(path, error.code === 'EADDRINUSE' ? TAKEN : `its folder is missing or not writable (${error.code})`);
  });

  return async () => {
    server.close();
    current?.destroy();
    await turn;
  };
}
