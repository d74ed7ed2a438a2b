import { once } from 'node:events';
import { connect } from 'node:net';
import { Decoder, encode, type Message } from '../../packages/nrepl/src/server/bencode.ts';

function gather(replies: Message[]) {
  const all = (key: string) => replies.flatMap((reply) => (reply[key] ?? []) as string[]);
  return {
    replies,
    last: replies.at(-1) as Message,
    values: all('value'),
    out: all('out').join(''),
    err: all('err').join(''),
    status: all('status'),
    ns: all('ns').at(-1),
  };
}

/** An nREPL client with one session. `bare` sends a request just as given. */
export async function connectEditor(port: number) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  const decoder = new Decoder();
  const received: Message[] = [];
  const waiting = new Map<unknown, () => void>();
  socket.on('data', (chunk: Buffer) => {
    for (const reply of decoder.push(chunk)) {
      received.push(reply);
      if ((reply.status as string[] | undefined)?.includes('done')) waiting.get(reply.id)?.();
    }
  });
  let requests = 0;
  const heard = (id?: unknown) => gather(received.filter((reply) => id === undefined || reply.id === id));
  async function bare(request: Message) {
    const id = request.id ?? String(++requests);
    socket.write(encode({ ...request, id }));
    await new Promise<void>((resolve) => waiting.set(id, resolve));
    return heard(id);
  }
  const session = (await bare({ op: 'clone' })).last['new-session'] as string;
  const send = (request: Message) => bare({ session, ...request });
  const evaluate = (code: string, more: Message = {}) => send({ op: 'eval', code, ...more });
  return {
    session,
    bare,
    send,
    evaluate,
    heard,
    /** The last value, or the error. */
    async value(code: string) {
      const { values, err, status } = await evaluate(code);
      return status.includes('eval-error') ? err : values.at(-1);
    },
    close: () => void socket.destroy(),
  };
}

export type Editor = Awaited<ReturnType<typeof connectEditor>>;
