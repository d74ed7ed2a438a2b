import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { SzkrabokError } from '../error.ts';
import type { Profile } from '../profile/paths.ts';
import { isOwned, type Ending } from './owner-line.ts';

/**
 * The sole right to a profile's files. It is a listening socket, because the system takes that away from a dead
 * process at once: there is no pid to trust and no heartbeat to write.
 */
export interface Lease {
  /** Whether it was taken from an owner that died. */
  inherited: boolean;
  hasCallers(): boolean;
  /** Called when another process needs state.json up to date. */
  onSave: () => Promise<void>;
  release(ending?: Ending): Promise<void>;
}

async function listen(profile: Profile, inherited: boolean): Promise<Lease> {
  const callers = new Set<Socket>();
  const server = createServer((socket) => {
    callers.add(socket.unref().once('close', () => callers.delete(socket)));
    const drop = (): void => void socket.destroy();
    createInterface(socket.on('error', drop))
      .on('error', drop)
      .on('line', () => void lease.onSave().finally(() => socket.write('saved\n')));
  });
  await once(server.listen(profile.socket('own')).unref(), 'listening');
  const lease: Lease = {
    inherited,
    hasCallers: () => callers.size > 0,
    onSave: async () => {},
    async release(ending = 'lost') {
      if (!server.listening) return;
      await rm(profile.running, { force: true });
      server.close();
      for (const socket of callers) socket.end(`${ending}\n`);
    },
  };
  return lease;
}

/** Undefined when another process holds it. */
export async function acquireLease(profile: Profile): Promise<Lease | undefined> {
  const { default: lockfile } = await import('proper-lockfile');
  // Held for a moment only, so that two processes cannot both replace a dead owner's socket.
  const unlock = await lockfile
    .lock(profile.guard, {
      realpath: false,
      stale: 5000,
      retries: { retries: 600, minTimeout: 10, maxTimeout: 40, randomize: true },
      // Only a holder that was suspended loses the lock, and listen() then fails for it.
      onCompromised: () => {},
    })
    .catch((cause: NodeJS.ErrnoException) => {
      const message = `Cannot lock profile "${profile.name}" (${cause.code}). Check that ${profile.data} is writable and its disk is not full.`;
      throw new SzkrabokError(cause.code === 'ELOCKED' ? 'locked' : 'bad_state', message, { cause });
    });
  try {
    if (await isOwned(profile)) return undefined;
    const inherited = existsSync(profile.socket('own'));
    await rm(profile.running, { force: true });
    if (process.platform !== 'win32') await rm(profile.socket('own'), { force: true });
    return await listen(profile, inherited);
  } finally {
    await unlock();
  }
}
