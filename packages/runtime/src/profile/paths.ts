import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Environment } from '../base/environment.ts';
import { diskFull, SzkrabokError } from '../base/error.ts';
import { standardConfig, standardData } from './standard-folders.ts';

export type { Environment };

/** The smallest `sun_path` among the platforms, less its terminator. */
const MAX_SOCKET_BYTES = 103;

export const home = (env: Environment): string | undefined =>
  env.SZKRABOK_HOME ? resolve(env.SZKRABOK_HOME) : undefined;

/** SZKRABOK_HOME, else the platform's data folder. */
export const dataFolder = (env: Environment = process.env): string => home(env) ?? home(process.env) ?? standardData();
export const configFolder = (env: Environment = process.env): string =>
  home(env) ?? home(process.env) ?? standardConfig();

export const journalsFolder = (data = dataFolder()): string => join(data, 'journals');

export const MAKE_WRITABLE =
  "Make it writable, or set SZKRABOK_HOME to a folder that is. In an agent's sandbox, ask to run the command outside it.";

export function makePrivateFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    const message = `Cannot create ${folder} (${(cause as NodeJS.ErrnoException).code}). ${MAKE_WRITABLE}`;
    throw diskFull(cause) ?? new SzkrabokError('bad_state', message, { cause });
  }
  return folder;
}

export const isProfileName = (name: string): boolean =>
  /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}._@+-]{0,63}$/u.test(name) && !/\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name);

/** Depends on neither TMPDIR nor XDG_RUNTIME_DIR: MCP hosts pass on few variables, and all processes must agree. */
function socketPath(data: string, file: string): string {
  // The native realpath also normalizes case: editors on Windows write `c:` where shells write `C:`.
  const path = join(realpathSync.native(makePrivateFolder(join(data, 'run'))), file);
  if (process.platform !== 'win32' && Buffer.byteLength(path) <= MAX_SOCKET_BYTES) return path;
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 24);
  if (process.platform === 'win32') return `\\\\.\\pipe\\szkrabok-${hash}`;
  const folder = makePrivateFolder(`/tmp/szkrabok-${process.getuid?.()}`);
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.() || stats.mode & 0o077) {
    throw new SzkrabokError('bad_state', `${folder} is not private to you. Remove it, or set a shorter SZKRABOK_HOME.`);
  }
  return join(folder, hash);
}

/** On a disk that ignores case, `Work` would share the folder of `work`, but get a separate lease and keeper. */
function refuseOtherSpelling(parent: string, name: string): void {
  if (!existsSync(join(parent, name))) return;
  const names = readdirSync(parent).map((each) => each.normalize());
  const spelt = names.includes(name) ? undefined : names.find((each) => each.toUpperCase() === name.toUpperCase());
  if (!spelt) return;
  const problem = `This disk ignores case, so "${name}" would be the folder of the profile "${spelt}".`;
  throw new SzkrabokError('bad_name', `${problem} Write "${spelt}", or choose another name.`);
}

/** Where the files of one profile, or of one throwaway clone, are. */
export class Profile {
  readonly name: string;
  readonly folder: string;
  readonly #key: string;

  constructor(
    name: string,
    readonly data: string = dataFolder(),
    kind: 'profiles' | 'clones' = 'profiles',
  ) {
    if (typeof name !== 'string' || !isProfileName(name)) {
      const rule = 'Use up to 64 letters, digits and . _ - @ +, starting with a letter or digit, such as "work".';
      throw new SzkrabokError('bad_name', `${JSON.stringify(name)} cannot be a profile name. ${rule}`);
    }
    this.name = name.normalize();
    refuseOtherSpelling(join(data, kind), this.name);
    this.folder = join(data, kind, this.name);
    this.#key = kind === 'clones' ? `~${this.name}` : this.name;
  }

  get chromium(): string {
    return join(this.folder, 'chromium');
  }
  /** Files that last for one run of the browser. */
  get scratch(): string {
    return join(this.folder, 'scratch');
  }
  get state(): string {
    return join(this.folder, 'state.json');
  }
  get meta(): string {
    return join(this.folder, 'meta.json');
  }
  get running(): string {
    return join(this.folder, 'running.json');
  }
  /** Outside the profile's folder, which an agent may delete. */
  get journal(): string {
    return join(journalsFolder(this.data), `${this.name}.jsonl`);
  }
  get guard(): string {
    return join(makePrivateFolder(join(this.data, 'run')), this.#key);
  }
  /** `own` is the profile's lease and `sock` serves `/browser`. The keeper of each build has one more. */
  socket(purpose: 'sock' | 'own' | `=${string}`): string {
    return socketPath(this.data, `${this.#key}.${purpose}`);
  }
}

export function profilesIn(data: string, kind: 'profiles' | 'clones' = 'profiles'): Profile[] {
  const folder = join(data, kind);
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const names = entries.filter((entry) => !entry.isFile() && isProfileName(entry.name)).map(({ name }) => name);
  return names.sort().map((name) => new Profile(name, data, kind));
}

/**
 * A profile's folder, its downloads folder, its journal, and the path for its `/browser` socket. Only the socket's folder is made.
 * @example profilePaths('work').downloads
 */
export function profilePaths(
  name: string,
  env?: Environment,
): Record<'folder' | 'downloads' | 'journal' | 'socket', string> {
  const profile = new Profile(name, dataFolder(env));
  return {
    folder: profile.folder,
    downloads: join(profile.folder, 'downloads'),
    journal: profile.journal,
    socket: profile.socket('sock'),
  };
}
