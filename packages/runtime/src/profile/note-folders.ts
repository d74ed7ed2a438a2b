import { dirname } from 'node:path';
import * as z from 'zod/mini';
import { storedFile } from '../base/stored-file.ts';
import { home, makePrivateFolder, type Profile } from './paths.ts';
import { missingNote, standardData } from './standard-folders.ts';

const movedFile = storedFile(z.object({ data: z.optional(z.string()), config: z.optional(z.string()) }), {
  fsync: false,
});

/** Lets processes without this one's XDG variables find the profile: see standard-folders.ts. */
export async function noteFolders(profile: Profile): Promise<void> {
  const note = !home(process.env) && profile.data === standardData() && missingNote();
  if (!note) return;
  try {
    makePrivateFolder(dirname(note.file));
    await movedFile.write(note.file, note.folders);
  } catch {
    // A home folder that cannot be written is a common reason to set those variables.
  }
}
