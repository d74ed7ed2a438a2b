/** Looking at and closing a profile's keepers. There are two after an upgrade, until the profile is closed. */
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import type { ListedTab, TabsRequest } from '@szkrabok/keeper';
import { type ErrorCode, findKeepers, profilePaths, SzkrabokError, Unanswered } from '@szkrabok/runtime/admin';

const ANSWER_MS = 15_000;

interface ReleasedAnswer {
  pid?: number;
  tabs?: ListedTab[];
  error?: { code: ErrorCode; message: string };
}

/** A keeper of release 0.1.0 has routes of its own on the /browser socket. Undefined if no process answers there. */
async function askReleased(
  profile: string,
  route: string,
  body: object,
  signal?: AbortSignal,
): Promise<ReleasedAnswer | undefined> {
  const sent = request({
    socketPath: profilePaths(profile).socket,
    path: `/keeper/${route}`,
    method: 'POST',
    agent: false,
    signal,
  });
  try {
    const [response] = (await once(sent.on('error', () => {}).end(JSON.stringify(body)), 'response')) as [
      IncomingMessage,
    ];
    return (await json(response)) as ReleasedAnswer;
  } catch {
    // No file, a dead process's file, or a process that is suspended or ended just now.
    return undefined;
  }
}

const releasedPid = async (profile: string): Promise<number | undefined> =>
  (await askReleased(profile, 'hello', {}, AbortSignal.timeout(ANSWER_MS)))?.pid;

async function closeReleased(profile: string): Promise<boolean> {
  if ((await releasedPid(profile)) === undefined) return false;
  // A request that is never finished keeps its connection until the process ends, and any error means that it has.
  const line = connect(profilePaths(profile).socket).on('error', () => {});
  const gone = new Promise((done) => line.resume().once('close', done));
  line.write('POST');
  const { error } = (await askReleased(profile, 'close', {})) ?? {};
  if (error) throw new SzkrabokError(error.code, error.message);
  await gone;
  return true;
}

const unlessEnded = (error: unknown): undefined => {
  if (!(error instanceof Unanswered)) throw error;
  return undefined;
};

/** The keeper's process and tabs. Starts nothing. */
export async function lookAtKeeper(
  profile: string,
  client: string,
): Promise<{ pid: number; tabs: ListedTab[] } | undefined> {
  const keepers = await findKeepers(profile);
  const [keeper] = keepers;
  try {
    const tabs = await keeper?.request<ListedTab[]>('tabs', { client } satisfies TabsRequest).catch(unlessEnded);
    if (keeper && tabs) return { pid: keeper.pid, tabs };
  } finally {
    for (const each of keepers) each.disconnect();
  }
  const pid = await releasedPid(profile);
  return pid === undefined ? undefined : { pid, tabs: (await askReleased(profile, 'tabs', { client }))?.tabs ?? [] };
}

/** Ends the command line's hold on the profile, and resolves once a browser that nothing else holds has ended. */
export async function closeKeepers(profile: string): Promise<boolean> {
  const keepers = await findKeepers(profile);
  await Promise.all(keepers.map((keeper) => keeper.request('close').catch(unlessEnded)));
  const hadReleased = await closeReleased(profile);
  await Promise.all(keepers.map((keeper) => keeper.leave()));
  return keepers.length > 0 || hadReleased;
}
