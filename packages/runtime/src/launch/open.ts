import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '../error.ts';
import { acquireLease } from '../ownership/lease.ts';
import { callOwner } from '../ownership/owner-line.ts';
import { runningFile } from '../profile/formats.ts';
import { attach } from './attach.ts';
import type { Launched } from './launched.ts';
import { own } from './own.ts';
import type { Request } from './plan.ts';

const OWNER_START_MS = 120_000;
const OWNER_EXIT_MS = 15_000;

/** Undefined when there is no owner, or when it leaves meanwhile. */
export async function joinOwner(request: Request): Promise<Launched | undefined> {
  const { profile } = request;
  const line = await callOwner(profile);
  if (!line) return undefined;
  try {
    for (const deadline = Date.now() + OWNER_START_MS; line.isOpen(); await sleep(40)) {
      const running = await runningFile.read(profile.running);
      if (running) {
        return await attach(request, running, line).catch(async (error: Error) => {
          // Its browser may be closing, and then the profile is about to be free.
          if (await Promise.race([line.ended, sleep(OWNER_EXIT_MS, false, { ref: false })])) return undefined;
          throw new SzkrabokError(
            'unreachable',
            `${error.message} Process ${running.pid} owns profile "${profile.name}": end it.`,
          );
        });
      }
      if (Date.now() > deadline) {
        throw new SzkrabokError(
          'locked',
          `Another szkrabok process has held profile "${profile.name}" for two minutes without opening it. End that process.`,
        );
      }
    }
    return undefined;
  } catch (error) {
    line.hangUp();
    throw error;
  }
}

/** Attaches to the profile's browser, or becomes its owner. Of any number of processes, one wins the lease. */
export async function open(request: Request): Promise<Launched> {
  for (;;) {
    const joined = await joinOwner(request);
    if (joined) return joined;
    const lease = await acquireLease(request.profile);
    if (!lease) continue;
    try {
      return await own(request, lease);
    } catch (error) {
      await lease.release();
      throw error;
    }
  }
}
