import { existsSync } from 'node:fs';
import { cp, open, readdir, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isBusy } from '../base/busy-file.ts';
import { connectToOwner } from '../ownership/owner-connection.ts';
import { stateFile, type State } from '../profile/formats.ts';
import { makePrivateFolder, type Profile } from '../profile/paths.ts';

/** Caches and the like. Service workers go too: they are code that a site installs again, not part of a login. */
const NOT_COPIED = /Cache$|^(Sessions.*|Session Storage|Service Worker|blob_storage)$/;
const DATABASES = ['Local Storage', 'IndexedDB', 'WebStorage', 'File System'];
const MAX_ATTEMPTS = 8;

const ignoreMissing = (error: NodeJS.ErrnoException): undefined => {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
};

/** On Windows a running Chrome locks its cookie database. The copy gets its cookies from state.json instead. */
async function isReadable(path: string): Promise<boolean> {
  if (process.platform !== 'win32' || !(await stat(path).catch(ignoreMissing))?.isFile()) return true;
  return open(path).then(
    (handle) => handle.close().then(() => true),
    (error: unknown) => !isBusy(error),
  );
}

/** Every file under a folder, with its size and time. A running browser may delete any of them meanwhile. */
export async function filesIn(folder: string): Promise<{ name: string; size: number; time: number }[]> {
  const names = (await readdir(folder, { recursive: true }).catch(ignoreMissing)) ?? [];
  const files = await Promise.all(
    names.sort().map(async (name) => {
      const stats = await stat(join(folder, name)).catch(ignoreMissing);
      return stats?.isFile() ? [{ name, size: stats.size, time: stats.mtimeMs }] : [];
    }),
  );
  return files.flat();
}

/** A copy made while the browser writes may be inconsistent, so it is repeated until the source stays unchanged. */
async function copyWhole(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const before = JSON.stringify(await filesIn(from));
    // A database's LOCK is empty, and on Windows cannot be read while it is held.
    await cp(from, to, { recursive: true, filter: (path) => basename(path) !== 'LOCK' }).catch(ignoreMissing);
    if (attempt === MAX_ATTEMPTS || before === JSON.stringify(await filesIn(from))) return;
    await rm(to, { recursive: true, force: true });
  }
}

/** The profile's state as of now, whether it is open or not. */
export async function currentState(profile: Profile): Promise<State | undefined> {
  const ownerConnection = await connectToOwner(profile);
  await ownerConnection?.save();
  ownerConnection?.disconnect();
  return stateFile.read(profile.state);
}

/** Copies Chromium's folder. A complete copy of the profile also needs `currentState`, read just before. */
export async function copyChromium(from: Profile, to: Profile): Promise<void> {
  const source = join(from.chromium, 'Default');
  if (!existsSync(source)) return;
  const target = makePrivateFolder(join(to.chromium, 'Default'));
  const names = (await readdir(source)).filter((name) => !NOT_COPIED.test(name));
  await Promise.all([
    // On Windows the first holds the key to the cookies. On macOS the second decides which browser opens the copy.
    ...['Local State', 'Last Version'].map((name) =>
      cp(join(from.chromium, name), join(to.chromium, name)).catch(ignoreMissing),
    ),
    ...names.map((name) =>
      DATABASES.includes(name)
        ? copyWhole(join(source, name), join(target, name))
        : cp(join(source, name), join(target, name), { recursive: true, filter: isReadable }).catch(ignoreMissing),
    ),
  ]);
}
