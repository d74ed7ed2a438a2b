import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Profile } from '../profile/paths.ts';

export type Ending = 'closed' | 'lost';

const SAVE_TIMEOUT_MS = 5000;

/** A connection to the process that owns a profile: the other end is in lease.ts. */
export interface OwnerLine {
  ended: Promise<Ending>;
  isOpen(): boolean;
  /** Has the owner bring state.json up to date. An owner that is gone or stopped is not waited for. */
  save(): Promise<void>;
  hangUp(): void;
}

async function dial(profile: Profile): Promise<Socket | undefined> {
  const socket = connect(profile.socket('own'));
  try {
    await once(socket, 'connect');
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED', 'ECONNRESET', 'ENOTSOCK'].includes((error as NodeJS.ErrnoException).code ?? ''))
      return undefined;
    throw error;
  }
  // A reset is followed by 'close', which is where the end of the line is handled.
  return socket.on('error', () => {});
}

export async function isOwned(profile: Profile): Promise<boolean> {
  return (await dial(profile))?.destroy() !== undefined;
}

export async function callOwner(profile: Profile): Promise<OwnerLine | undefined> {
  const socket = await dial(profile);
  if (!socket) return undefined;
  const lines = createInterface(socket).on('error', () => socket.destroy());
  const ended = new Promise<Ending>((resolve) => {
    lines.on('line', (line) => line === 'closed' && resolve(line));
    socket.once('close', () => resolve('lost'));
  });
  return {
    ended,
    isOpen: () => !socket.destroyed,
    async save() {
      socket.write('save\n');
      await Promise.race([
        ended,
        new Promise((resolve) => lines.once('line', resolve)),
        once(AbortSignal.timeout(SAVE_TIMEOUT_MS), 'abort'),
      ]);
    },
    hangUp: () => void socket.destroy(),
  };
}
