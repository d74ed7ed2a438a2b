import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { createServer, type RequestListener, type Server } from 'node:http';
import { join } from 'node:path';
import { profilePaths, SzkrabokError } from '@szkrabok/runtime/admin';
import { lock } from 'proper-lockfile';
import { cliFolder } from '../warm/hint.ts';
import { ask, greet } from './request.ts';
import { statSocket } from './stat-socket.ts';

/** A named pipe, which is what Windows has, leaves no file behind. */
const SOCKETS_ARE_FILES = process.platform !== 'win32';
/** A caller's whole environment comes in one header. */
const MAX_HEADER_BYTES = 4 * 1024 * 1024;

async function lockSocket(socket: string): Promise<() => Promise<void>> {
  mkdirSync(cliFolder(), { recursive: true, mode: 0o700 });
  const file = join(cliFolder(), createHash('sha256').update(socket).digest('hex').slice(0, 16));
  try {
    return await lock(file, { realpath: false, stale: 10_000, retries: { retries: 400, factor: 1, minTimeout: 50 } });
  } catch (cause) {
    throw new SzkrabokError('locked', `Another process has been taking over ${socket} for 20 s. Try again.`, { cause });
  }
}

/** A profile's socket, which one process serves at a time. */
export class Listener {
  readonly #profile: string;
  readonly #socket: string;
  readonly #handler: RequestListener;
  #bound?: { server: Server; identity?: string };

  constructor(profile: string, handler: RequestListener) {
    this.#profile = profile;
    this.#socket = profilePaths(profile).socket;
    this.#handler = handler;
  }

  /** False once the socket is released, and also when its file was removed or replaced behind our back. */
  get serving(): boolean {
    return this.#bound !== undefined && this.#bound.identity === this.#identity();
  }

  #identity(): string | undefined {
    const stats = SOCKETS_ARE_FILES ? statSocket(this.#socket) : undefined;
    return stats && `${stats.ino} ${stats.birthtimeMs}`;
  }

  /** Serves the socket unless a live process does. Given `build`, a process of any other build is asked to make way. */
  async claim(build?: string): Promise<boolean> {
    const unlock = await lockSocket(this.#socket);
    try {
      const other = await greet(this.#socket);
      if (other && (build === undefined || other.build === build)) return false;
      if (other) await ask(this.#socket, 'yield');
      if (SOCKETS_ARE_FILES) rmSync(this.#socket, { force: true });
      // Asking again makes the socket's folder again, should that have been cleaned away.
      profilePaths(this.#profile);
      const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, this.#handler);
      await once(server.listen(this.#socket), 'listening');
      if (SOCKETS_ARE_FILES) chmodSync(this.#socket, 0o600);
      this.#bound = { server, identity: this.#identity() };
      return true;
    } finally {
      await unlock();
    }
  }

  /** Takes no more connections. Those under way go on. */
  release(): void {
    // Closing unlinks the path, which must not happen to a successor's socket.
    if (this.serving) this.#bound?.server.close();
    this.#bound = undefined;
  }
}
