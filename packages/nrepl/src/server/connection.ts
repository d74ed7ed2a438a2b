import { setMaxListeners } from 'node:events';
import type { Socket } from 'node:net';
import { BencodeError, Decoder, encode, type Message } from './bencode.ts';
import { type Exchange, type Op, type ServerState, textOf } from './op.ts';
import { OPS } from './ops.ts';
import { NreplSession } from './session.ts';

/** Output is dropped while an editor has this much unread, or a loop that prints would fill this process's memory. */
const MAX_BACKLOG_BYTES = 32 * 1024 * 1024;

async function answer(exchange: Exchange): Promise<Awaited<ReturnType<Op>>> {
  const name = textOf(exchange.request, 'op');
  const op = OPS.get(name ?? '');
  if (!op) return { op: name, status: ['error', 'unknown-op'] };
  try {
    return await op(exchange);
  } catch (error) {
    return { err: `${(error as Error).message}\n`, status: ['error'] };
  }
}

/** Serves one editor until it disconnects, or sends something that is not bencode. Settles once its requests have ended. */
export async function serve(socket: Socket, server: ServerState, log: (text: string) => void): Promise<void> {
  const decoder = new Decoder();
  const connection = new AbortController();
  const pending = new Set<Promise<void>>();
  setMaxListeners(0, connection.signal);

  async function handle(request: Message): Promise<void> {
    const named = textOf(request, 'session');
    const session = named ? server.sessions.get(named) : new NreplSession();
    const reply = (message: Message): void => {
      const unread = socket.writableLength > MAX_BACKLOG_BYTES && ('out' in message || 'err' in message);
      if (socket.writable && !unread)
        socket.write(encode({ id: request.id, session: session?.id ?? named, ...message }));
    };
    if (!session) return reply({ status: ['done', 'error', 'unknown-session'] });
    const { status = [], ...last } = await answer({ request, session, server, reply, disconnected: connection.signal });
    reply({ ...last, status: ['done', ...status] });
    if (!named) socket.once('close', () => void server.workplace.current.forget(session.id));
  }

  socket.setNoDelay().setMaxListeners(0);
  socket.on('data', (chunk: Buffer) => {
    try {
      for (const request of decoder.push(chunk)) {
        const handled = handle(request).finally(() => pending.delete(handled));
        pending.add(handled);
      }
    } catch (error) {
      if (!(error instanceof BencodeError)) throw error;
      log(`Closed a connection that does not speak nREPL: ${error.message}.`);
      socket.destroy();
    }
  });
  await new Promise((resolve) => socket.once('close', resolve));
  connection.abort();
  await Promise.all(pending);
}
