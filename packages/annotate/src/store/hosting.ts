import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Session } from '@szkrabok/driver';
import { check, lock } from 'proper-lockfile';
import type { Store } from './store.ts';

const LOCKING = { realpath: false, stale: 10_000, update: 2000 };

function lockOf(store: Store): string {
  return join(store.folder, 'annotate-host');
}

/** Gives the way to stop hosting, or nothing while another process hosts the toolbar. */
export function tryHosting(store: Store, onLost: () => void): Promise<(() => Promise<void>) | undefined> {
  return lock(lockOf(store), { ...LOCKING, onCompromised: onLost }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ELOCKED') return undefined;
    throw error;
  });
}

export function isHosted(store: Store): Promise<boolean> {
  return check(lockOf(store), LOCKING);
}

/** Tells one run of a browser from another. A digest, because a remote endpoint may hold a token. */
export function browserIdOf({ cdpEndpoint }: Session): string {
  return createHash('sha256').update(cdpEndpoint).digest('hex').slice(0, 16);
}
