import { warn } from '../base/error.ts';
import { connectTo, type ConnectOptions } from '../browser/connect.ts';
import type { Connection } from '../browser/launched.ts';
import { isOwned } from '../ownership/owner-connection.ts';
import { runningFile } from '../profile/formats.ts';
import { dataFolder, profilesIn } from '../profile/paths.ts';

async function relayTo(cdpEndpoint: string): Promise<string | undefined> {
  for (const profile of profilesIn(dataFolder())) {
    const running = await runningFile.read(profile.running);
    if (running?.cdpEndpoint === cdpEndpoint && (await isOwned(profile))) return running.relay;
  }
  return undefined;
}

export async function connectWith(cdpEndpoint: string, options: ConnectOptions): Promise<Connection> {
  const notices: string[] = [];
  // The endpoint may be any browser's, so a data folder that cannot be read is no reason to refuse it.
  const relay = await relayTo(cdpEndpoint).catch(() => undefined);
  const connection = await connectTo(cdpEndpoint, notices, { ...options, relay });
  notices.forEach(warn);
  return connection;
}

/**
 * Attaches to a running browser, and changes nothing in it. It does not keep the browser open, and `browser.close()`
 * only detaches.
 * @example const { context } = await connect(process.env.SZKRABOK_CDP_ENDPOINT)
 */
export const connect = (cdpEndpoint: string): Promise<Connection> => connectWith(cdpEndpoint, {});
