import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Store } from './store.ts';

const KEEP_MS = 7 * 24 * 3600 * 1000;

function folderOf(store: Store): string {
  return join(store.folder, 'annotate');
}

/** Screenshots are `<note id>.png`, and a report too long for one reply is `<message id>.md`. */
export function attachmentPath(store: Store, name: string): string {
  return join(folderOf(store), name);
}

export async function writeAttachment(store: Store, name: string, content: Buffer | string): Promise<string> {
  await mkdir(folderOf(store), { recursive: true, mode: 0o700 });
  await writeFile(attachmentPath(store, name), content, { mode: 0o600 });
  return attachmentPath(store, name);
}

export async function readScreenshot(store: Store, noteId: string): Promise<string | undefined> {
  // A note whose picture was deleted is still worth delivering.
  return readFile(attachmentPath(store, `${noteId}.png`), 'base64').catch(() => undefined);
}

/** A delivered report names its files, so they stay for a while after their notes are gone. */
export async function pruneAttachments(store: Store): Promise<void> {
  const { notes, outbox } = await store.read();
  const needed = new Set([...notes, ...outbox.flatMap((message) => message.notes)].map(({ id }) => id));
  await mkdir(folderOf(store), { recursive: true, mode: 0o700 });
  for (const name of await readdir(folderOf(store))) {
    const path = attachmentPath(store, name);
    if (!needed.has(parse(name).name) && Date.now() - (await stat(path)).mtimeMs > KEEP_MS)
      await rm(path, { force: true });
  }
}
