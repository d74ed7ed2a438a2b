import { watch } from 'node:fs';
import { join } from 'node:path';

const FILE = 'annotate.json';

export function storeFile(profileFolder: string): string {
  return join(profileFolder, FILE);
}

/** Calls `listener` after any process has changed the file, until the returned function is called. */
export function watchStore(profileFolder: string, listener: () => void): () => void {
  const watcher = watch(profileFolder, { persistent: false }, (_event, name) => name === FILE && listener());
  // The folder is gone, and with it anything to report.
  watcher.on('error', () => watcher.close());
  return () => watcher.close();
}
