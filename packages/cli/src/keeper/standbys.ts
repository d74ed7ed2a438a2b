import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { post } from './request.ts';
import { Traffic } from './traffic.ts';

const DISMISS_TIMEOUT_MS = 20_000;

/** The other keepers of this profile. Each holds a request open for as long as it lives. */
export class Standbys extends Traffic {
  /** Tells them to end, and waits until they have. */
  async dismiss(): Promise<void> {
    this.responses.forEach((response: ServerResponse) => response.write('{"progress":"close"}\n'));
    await Promise.race([this.drained(), sleep(DISMISS_TIMEOUT_MS)]);
  }

  /** Sends them to look for whoever serves the socket next. */
  drop(): void {
    for (const response of this.responses) response.destroy();
  }
}

/** Resolves when the keeper that serves `socket` stops serving it. */
export async function standBy(socket: string, onDismissed: () => void): Promise<void> {
  // The request is never answered: a broken connection is the news that we wait for.
  await post(socket, '/keeper/standby', {}, { onProgress: onDismissed }).catch(() => {});
}
