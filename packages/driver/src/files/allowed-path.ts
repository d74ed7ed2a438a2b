import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import {
  dataFolder,
  isBroadFolder,
  isWithin,
  journalsFolder,
  type Settings,
  SzkrabokError,
} from '@szkrabok/runtime/admin';
import { destination } from '../guards/link-destination.ts';

const isInside = (folder: string, path: string): boolean => isWithin(destination(folder), path);

/** Who names the path. */
interface Caller {
  cwd: string;
  env: NodeJS.ProcessEnv;
  settings: Settings;
  options: { shell?: boolean; roots?: string[] };
}

/** `downloads` are the download folders of the open profiles. */
export function allowedPath(call: Caller, downloads: string[], given: string, use: 'read' | 'write'): string {
  const path = resolve(call.cwd, given.replace(/^~(?=$|[/\\])/, homedir()));
  if (call.options.shell) return path;
  const real = destination(path);
  if (downloads.some((folder) => isInside(folder, real))) return path;

  const offered = [call.cwd, ...(call.options.roots ?? [])].filter((folder) => !isBroadFolder(folder, call.env));
  const folders = [...new Set([...offered, ...call.settings.policy.folders])];
  if (!folders.some((folder) => isInside(folder, real))) {
    const open = [...folders, ...downloads].join(', ');
    const why = offered.length === 0 ? ` No project is open: ${call.cwd} is a home or system folder.` : '';
    throw new SzkrabokError(
      'denied',
      `Cannot ${use} ${path}: it is outside ${open || 'the allowed folders'}.${why} Use a path there, or add its folder to folders under [policy].`,
    );
  }
  const isConfig =
    /^szkrabok\.config(\.local)?\.toml$/i.test(basename(real)) ||
    call.settings.files.some((file) => destination(file) === real);
  if (
    (isInside(dataFolder(), real) && !folders.some((folder) => isInside(dataFolder(), destination(folder)))) ||
    isInside(journalsFolder(), real) ||
    isConfig
  ) {
    throw new SzkrabokError(
      'denied',
      `Cannot ${use} ${path}: it holds szkrabok's own logins or settings. Use another path.`,
    );
  }
  return path;
}
