import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { CUT_SHORT } from './cut-short.ts';
import type { Hello } from './protocol.ts';

const HELLO_TIMEOUT_MS = 15_000;

interface RequestOptions {
  headers?: Record<string, string>;
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

/** Posts JSON to a keeper and gives the last line of its answer. */
export async function post<T>(
  socketPath: string,
  path: string,
  body: object,
  options: RequestOptions = {},
): Promise<T> {
  const { headers, signal, onProgress } = options;
  const sent = request({ socketPath, path, method: 'POST', agent: false, headers, signal });
  // An error before the answer rejects the wait below, and one after it leaves the answer incomplete.
  sent.on('error', () => {}).end(JSON.stringify(body));
  try {
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    let last: object | undefined;
    for await (const line of createInterface({ input: response })) {
      const value = JSON.parse(line) as { progress?: string };
      if (value.progress === undefined) last = value;
      else onProgress?.(value.progress);
    }
    if (last) return last as T;
  } catch (cause) {
    if (signal?.aborted) throw new SzkrabokError('cancelled', 'The call was cancelled.', { cause });
    throw new SzkrabokError('unreachable', CUT_SHORT, { cause });
  }
  throw new SzkrabokError('unreachable', CUT_SHORT);
}

/** Calls one of the /keeper routes, and throws the error that it answers with. */
export async function ask<T>(socket: string, route: string, body: object = {}, signal?: AbortSignal): Promise<T> {
  const answer = await post<T & { error?: { code: string; message: string } }>(socket, `/keeper/${route}`, body, {
    signal,
  });
  if (answer.error) throw new SzkrabokError(answer.error.code, answer.error.message);
  return answer;
}

/** Has a keeper close its browser, and resolves once its process is gone and writes no more files. */
export async function dismiss(socket: string): Promise<void> {
  // A request that is never finished keeps its connection until the process ends, and any error means that it has.
  const line = connect(socket).on('error', () => {});
  const gone = new Promise((done) => line.resume().once('close', done));
  line.write('POST');
  await ask(socket, 'close');
  await gone;
}

/** Who serves the socket, or `undefined` when no process does. */
export async function greet(socket: string): Promise<Hello | undefined> {
  const signal = AbortSignal.timeout(HELLO_TIMEOUT_MS);
  try {
    return await ask<Hello>(socket, 'hello', {}, signal);
  } catch (cause) {
    // No file, a dead process's file, or a process that ended just now.
    if (!signal.aborted) return undefined;
    const advice =
      'If `szkrabok open` was suspended with Ctrl-Z, resume it with `fg` or `bg`. Otherwise end that process.';
    throw new SzkrabokError('unreachable', `The process serving ${socket} does not answer. ${advice}`, { cause });
  }
}
