import { rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { describeError } from '../base/error.ts';
import { noteFolders } from '../profile/note-folders.ts';
import type { Profile } from '../profile/paths.ts';
import { takeLease } from './lease.ts';
import type { Ending } from './owner-connection.ts';

/**
 * The exclusive right to a profile's files and browser. Another process holds the browser open by staying connected to the
 * lease's socket. The client side is in owner-connection.ts.
 */
export class ProfileLease {
  /** Whether it was taken from an owner that died. */
  inherited = false;
  /** Called when another process needs state.json up to date. */
  onSave = async (): Promise<void> => {};
  /** Called when a holder has left. Returns whether this process is exiting as a result. */
  onHolderGone = async (): Promise<boolean> => false;
  readonly #server = createServer((socket) => this.#serve(socket)).unref();
  readonly #sockets = new Set<Socket>();
  readonly #holders = new Set<Socket>();
  #closing = false;

  private constructor(private readonly profile: Profile) {}

  /** Undefined when another process has it. */
  static async acquire(profile: Profile): Promise<ProfileLease | undefined> {
    await noteFolders(profile);
    const lease = new ProfileLease(profile);
    const forgetLastRun = (): void => rmSync(profile.running, { force: true });
    const taken = await takeLease(profile, profile.socket('own'), lease.#server, forgetLastRun);
    return taken && Object.assign(lease, taken);
  }

  get isHeld(): boolean {
    return this.#holders.size > 0;
  }

  #serve(socket: Socket): void {
    this.#sockets.add(socket.unref());
    // A process that only checks whether the profile is open connects too, but sends nothing.
    socket.once('data', () => socket.readable && this.#holders.add(socket));
    socket.once('close', () => {
      this.#sockets.delete(socket);
      // The holder has disconnected, so a failure cannot be reported to it. The keeper logs it.
      if (this.#holders.delete(socket)) this.onHolderGone().catch(() => {});
    });
    const drop = (): void => void socket.destroy();
    createInterface(socket.on('error', drop))
      .on('error', drop)
      .on('line', (word) => void this.#answer(socket, word));
  }

  async #answer(socket: Socket, word: string): Promise<void> {
    if (word === 'hold') return void (this.#closing || socket.write('held\n'));
    // Keep release() from closing this socket: a leaving holder waits to hear whether the logins were saved.
    if (word === 'leave') this.#sockets.delete(socket);
    try {
      const ending = word === 'leave' && this.#holders.delete(socket) && (await this.onHolderGone());
      await this.onSave();
      socket.write(ending ? 'ending\n' : 'saved\n');
    } catch (error) {
      socket.write(`failed ${JSON.stringify(describeError(error))}\n`);
    }
  }

  /** From now on, a process that asks to hold the browser waits for the next owner. */
  refuseHolders(): void {
    this.#closing = true;
  }

  warnHolders(message: string): void {
    for (const socket of this.#holders) socket.write(`warning ${JSON.stringify({ message })}\n`);
  }

  async release(ending: Ending = 'lost'): Promise<void> {
    if (!this.#server.listening) return;
    await rm(this.profile.running, { force: true });
    this.#server.close();
    for (const socket of this.#sockets) socket.end(`${ending}\n`);
    this.#holders.clear();
  }
}
