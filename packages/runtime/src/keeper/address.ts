/**
 * The socket addresses of keepers. Each build has its own keeper, so a client and its keeper speak the same protocol. A second
 * build's keeper attaches to the browser like any client, so an upgrade closes no page.
 */
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:net';
import { join } from 'node:path';
import { distFile } from '../base/dist-file.ts';
import { takeLease } from '../ownership/lease.ts';
import { dataFolder, type Environment, Profile } from '../profile/paths.ts';

let lastRead = '';

/** A digest of the files that a keeper would start from now. An upgrade may have replaced or removed them. */
export function thisBuild(): string {
  const file = distFile('build.txt');
  return existsSync(file) ? (lastRead = readFileSync(file, 'utf8').trim()) : lastRead;
}

export const keeperSocket = (profile: string, build: string, env?: Environment): string =>
  new Profile(profile, dataFolder(env)).socket(`=${build}`);

/** A socket may be a named pipe or be in /tmp, so each keeper also creates an empty marker file that others can list. */
const markOf = (profile: Profile, build: string): string => `${profile.guard}=${build}`;

/** The keepers that are running, or were killed. */
export function markedKeepers(env?: Environment): { profile: string; build: string; forget(): void }[] {
  const folder = join(dataFolder(env), 'run');
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, profile, build] = /^(.*[^.])=(\w+)$/.exec(name) ?? [];
    return profile && build ? { profile, build, forget: () => rmSync(join(folder, name), { force: true }) } : [];
  });
}

/** Makes this process the profile's keeper. Returns the release function, or undefined if another process is the keeper. */
export async function takeKeeperLease(name: string, build: string, server: Server): Promise<(() => void) | undefined> {
  const profile = new Profile(name);
  if (!(await takeLease(profile, keeperSocket(name, build), server))) return undefined;
  const mark = markOf(profile, build);
  writeFileSync(mark, '');
  return () => {
    rmSync(mark, { force: true });
    server.close();
  };
}

/** Serves the profile's `/browser` socket, unless the keeper of another build does. */
export async function takePublicSocket(name: string, server: Server): Promise<boolean> {
  const profile = new Profile(name);
  return (await takeLease(profile, profile.socket('sock'), server)) !== undefined;
}
