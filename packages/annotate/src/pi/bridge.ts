import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { lineSplitter } from '../socket/lines.ts';
import type { FromBrowser, ToBrowser } from '../socket/protocol.ts';

export interface Bridge {
  send(message: ToBrowser): void;
  close(): Promise<void>;
}

/** Runs `szkrabok annotate --socket` and connects to it. If the server exits by itself, `onExit` gets the end of its stderr. */
export async function openBridge(
  cwd: string,
  onMessage: (message: FromBrowser) => void,
  onExit: (reason: string) => void,
): Promise<Bridge> {
  const folder = mkdtempSync(join(tmpdir(), 'szkrabok-pi-'));
  const path = process.platform === 'win32' ? `\\\\.\\pipe\\szkrabok-pi-${randomUUID()}` : join(folder, 'socket');
  const cli = fileURLToPath(new URL('./szkrabok.cjs', import.meta.url));
  // In Pi's single-file (Bun) build, `process.execPath` is Pi itself, not Node.
  const node = process.versions.bun ? 'node' : process.execPath;
  const server = spawn(node, [cli, 'annotate', '--socket', path], {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    windowsHide: true,
  });
  let stderr = '';
  server.stderr?.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-2000)));
  const exited = once(server, 'close').then(
    () => stderr.trim() || 'szkrabok annotate has stopped.',
    (error: Error) => error.message,
  );
  void exited.then(() => rmSync(folder, { recursive: true, force: true }));

  const listening = once(createInterface({ input: server.stdout as NodeJS.ReadableStream }), 'line');
  const failure = await Promise.race([exited, listening.then(() => undefined)]);
  if (failure) throw new Error(failure);

  let closing = false;
  void exited.then((reason) => closing || onExit(reason));
  const socket = connect(path);
  const receive = (line: string): void => onMessage(JSON.parse(line) as FromBrowser);
  socket.on(
    'data',
    lineSplitter(receive, () => undefined, Infinity),
  );
  socket.on('error', () => server.kill());
  return {
    send: (message) => void socket.write(`${JSON.stringify(message)}\n`),
    async close() {
      closing = true;
      // End the socket gracefully, so that a last answer still reaches the page.
      if (!socket.destroyed) await Promise.race([once(socket.end(), 'close'), exited]);
      // On Windows a signal would kill the server at once, and leave the toolbar in the page.
      server.send('stop', (unsent) => unsent && server.kill());
      await exited;
    },
  };
}
