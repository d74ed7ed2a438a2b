import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CommandLine } from '../contestants/contestant.ts';
import { withDescendants } from '../measure/processes.ts';
import { findProgram, SEARCH_PATH } from './programs.ts';

const START_LIMIT_MS = 120_000;
const NOBODY = { username: 'nobody', uid: 65534, gid: 65534 };

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A temporary folder and the programs that run in it. Both go when it is disposed of, or when this process exits. */
export class Sandbox implements Disposable {
  readonly folder = mkdtempSync(join(tmpdir(), 'szb-app-'));
  readonly #user: typeof NOBODY;
  readonly #running = new Set<ChildProcess>();
  #output = '';

  /** `refusesRoot`: when root runs the benchmark, the programs run as nobody. */
  constructor({ refusesRoot = false }) {
    this.#user = refusesRoot && userInfo().uid === 0 ? NOBODY : userInfo();
    chownSync(this.folder, this.#user.uid, this.#user.gid);
    process.once('exit', this.#remove);
  }

  get username(): string {
    return this.#user.username;
  }

  path(...parts: string[]): string {
    return join(this.folder, ...parts);
  }

  #spawn([program, ...args]: CommandLine, env: Record<string, string> = {}): ChildProcess {
    const { folder } = this;
    const child = spawn(findProgram(program) ?? program, args, {
      ...(this.#user === NOBODY && { uid: NOBODY.uid, gid: NOBODY.gid }),
      cwd: folder,
      env: { PATH: SEARCH_PATH, HOME: folder, TMPDIR: folder, USER: this.username, LANG: 'C.UTF-8', ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const keep = (text: unknown): void => void (this.#output = `${this.#output}${text}`.slice(-2000));
    for (const stream of [child.stdout, child.stderr]) stream.on('data', keep);
    this.#running.add(child);
    child.on('error', (error) => keep(`${error.message}, as the user ${this.username}\n`));
    return child.once('close', () => this.#running.delete(child));
  }

  /** Runs a program to its end. */
  async run(...command: CommandLine): Promise<void> {
    const status = await new Promise((resolve) => this.#spawn(command).once('close', resolve));
    if (status !== 0) throw new Error(`${command[0]} failed:\n${this.#output}`);
  }

  /** Starts a server, and returns once `probe` no longer rejects. */
  async serve(command: CommandLine, probe: () => Promise<unknown>, env?: Record<string, string>): Promise<void> {
    const server = this.#spawn(command, env);
    const deadline = Date.now() + START_LIMIT_MS;
    for (;;) {
      try {
        return void (await probe());
      } catch (cause) {
        if (!this.#running.has(server) || Date.now() > deadline)
          throw new Error(`${command[0]} did not start:\n${this.#output}`, { cause });
      }
      await sleep(200);
    }
  }

  readonly #remove = (): void => {
    for (const pid of withDescendants([...this.#running].flatMap((child) => child.pid ?? []))) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It ended by itself after the listing.
      }
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  };

  [Symbol.dispose](): void {
    process.off('exit', this.#remove);
    this.#remove();
  }
}
