import { statSync } from 'node:fs';
import { connect } from 'node:net';
import { EXIT_CODES } from '../exit-codes.ts';
import { asksForJson } from '../json-flag.ts';
import { readHint } from './hint.ts';

export interface Forwarded {
  argv: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** One message of the keeper's reply. Before `started`, nothing has been done, so the command is safe to rerun. */
export interface Frame {
  elsewhere?: string;
  started?: true;
  stdout?: string;
  stderr?: string;
  exit?: number;
}

const PATIENCE_MS = 5000;
export const CUT_SHORT =
  'The process that holds the browser ended during this command, which may or may not have taken effect. ' +
  'Run `szkrabok snapshot` to start it again and see.';

const writes: Promise<unknown>[] = [];
const write = (stream: 'stdout' | 'stderr', text: string): void =>
  void writes.push(new Promise((written) => process[stream].write(text, written)));

/**
 * The warm path: sends the command line to a running keeper, prints its output and returns the exit code. Returns `undefined` if
 * no keeper ran it. Keep this module's imports small, because every command loads them.
 */
export async function forward(build: string, argv: string[]): Promise<number | undefined> {
  const hint = readHint();
  if (hint?.build !== build || !argv.some((word) => hint.commands.includes(word))) return undefined;
  const body = JSON.stringify({ argv, cwd: process.cwd(), env: process.env } satisfies Forwarded);
  let last = await exchange(hint.socket, body);
  if (last.elsewhere) last = await exchange(last.elsewhere, body);
  await Promise.all(writes);
  return last.exit;
}

// The request carries the environment, and another user could take a remembered path under /tmp after a reboot.
function isOurs(socket: string): boolean {
  if (!process.getuid) return true;
  // With `bigint`, because after a plain stat of a socket Node 20's require() stops following symbolic links.
  return Number(statSync(socket, { bigint: true, throwIfNoEntry: false })?.uid) === process.getuid();
}

function exchange(socket: string, body: string): Promise<Frame> {
  if (!isOurs(socket)) return Promise.resolve({});
  return new Promise((resolve) => {
    const state: Frame = {};
    let unfinished = '';
    const connection = connect(socket).setEncoding('utf8').setTimeout(PATIENCE_MS);
    // Written by hand: importing runtime's KeeperConnection would double the code that every command loads.
    connection.write(`{"id":1,"method":"run","params":${body}}\n`);
    connection.on('data', (chunk: string) => {
      const lines = chunk.split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      for (const line of lines) {
        const { event, result, error } = JSON.parse(line) as Partial<Record<'event' | 'result' | 'error', Frame>>;
        const frame = event ?? result ?? {};
        if (result ?? error) connection.destroy();
        Object.assign(state, frame);
        if (frame.stdout) write('stdout', frame.stdout);
        if (frame.stderr) write('stderr', frame.stderr);
      }
      if (state.exit !== undefined) resolve(state);
    });
    connection.on('timeout', () => state.started || connection.destroy());
    // 'close' follows every error, and its handler decides the outcome.
    connection.on('error', () => {});
    connection.on('close', () => {
      if (state.started && state.exit === undefined) state.exit = reportCutShort(body);
      resolve(state);
    });
  });
}

function reportCutShort(body: string): number {
  const json = asksForJson((JSON.parse(body) as Forwarded).argv);
  if (json) write('stdout', `${JSON.stringify({ error: { code: 'unreachable', message: CUT_SHORT } })}\n`);
  write('stderr', `szkrabok: ${CUT_SHORT}\n`);
  return EXIT_CODES.unreachable;
}
