import { dirname } from 'node:path';
import { watch } from 'chokidar';
import { isWithin, parsePattern } from './patterns.ts';

export interface FileWatchOptions {
  /** Absolute files, folders and globs. One that starts with `!` excludes. */
  paths: string[];
  /** The project's folders. Watching starts from one of them, so it survives a build that deletes its output folder. */
  folders: string[];
  onChange(file: string): void;
  onError(error: unknown): void;
}

/** Resolves once the watcher is ready. It watches folders, not files, because an atomic save replaces the file. */
export async function watchFiles(options: FileWatchOptions): Promise<{ close(): Promise<void> }> {
  const { paths, folders } = options;
  const included = paths.filter((path) => !path.startsWith('!')).map(parsePattern);
  const excluded = paths.filter((path) => path.startsWith('!')).map((path) => parsePattern(path.slice(1)));
  const matches = (file: string): boolean =>
    included.some((pattern) => pattern.matches(file)) && !excluded.some((pattern) => pattern.matches(file));
  const roots = new Set(included.map(({ base }) => folders.find((folder) => isWithin(folder, base)) ?? dirname(base)));
  if (roots.size === 0) return { close: async () => undefined };

  const watcher = watch([...roots], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (path, stats) => {
      if (stats === undefined || stats.isSymbolicLink()) return false;
      return stats.isDirectory() ? !included.some((pattern) => pattern.reaches(path)) : !matches(path);
    },
  });
  watcher.on('error', options.onError).on('all', (event, file) => {
    if (!event.endsWith('Dir') && matches(file)) options.onChange(file);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return watcher;
}
