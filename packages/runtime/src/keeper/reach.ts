import { SzkrabokError } from '../base/error.ts';
import { dial } from '../ownership/lease.ts';
import type { Environment } from '../profile/paths.ts';
import { keeperSocket, markedKeepers, thisBuild } from './address.ts';
import { KeeperConnection, Unanswered } from './connection.ts';
import { withNewKeeper } from './start.ts';

const HELLO_MS = 30_000;
const MAX_STARTS = 5;

/** Connects to a keeper, which then stays alive until the connection ends. Undefined if there is none, or it is ending. */
async function greet(path: string): Promise<KeeperConnection | undefined> {
  const socket = await dial(path);
  if (!socket) return undefined;
  const keeper = new KeeperConnection(socket);
  try {
    return Object.assign(
      keeper,
      await keeper.request<{ pid: number }>('hello', {}, { signal: AbortSignal.timeout(HELLO_MS) }),
    );
  } catch (cause) {
    keeper.disconnect();
    if (cause instanceof Unanswered) return undefined;
    const advice = 'Resume or end the process "szkrabok keeper".';
    throw new SzkrabokError('unreachable', `The keeper at ${path} does not answer. ${advice}`, { cause });
  }
}

/** A connection to the profile's keeper, which is started if need be. By itself it holds no browser. */
export async function reachKeeper(profile: string, env: Environment = process.env): Promise<KeeperConnection> {
  const build = thisBuild();
  const path = keeperSocket(profile, build, env);
  for (let starts = 0; starts < MAX_STARTS; starts++) {
    const keeper = (await greet(path)) ?? (await withNewKeeper({ profile, build }, env, () => greet(path)));
    if (keeper) return keeper;
  }
  throw new SzkrabokError('unreachable', `The keeper of "${profile}" ends as it starts. Run \`szkrabok doctor\`.`);
}

/** Connections to the profile's running keepers, this build's first. Starts nothing. */
export async function findKeepers(profile: string): Promise<KeeperConnection[]> {
  const build = thisBuild();
  const marked = markedKeepers().filter((each) => each.profile === profile.normalize());
  marked.sort((a, b) => Number(b.build === build) - Number(a.build === build));
  const keepers = await Promise.all(marked.map((each) => greet(keeperSocket(profile, each.build))));
  // Remove stale markers of other builds only: a new keeper of this build may be reusing its marker right now.
  marked.filter((each, index) => !keepers[index] && each.build !== build).forEach((each) => each.forget());
  return keepers.filter((keeper) => keeper !== undefined);
}
