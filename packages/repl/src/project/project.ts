import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { type Call, isTrusted, refuseKeys } from '@szkrabok/driver';
import { readChromeJig } from './chrome-jig.ts';
import { locate, type Script } from './script.ts';

export type HookName = 'preBuild' | 'postInject';

export interface Project {
  /** The files that were read, weakest first. */
  files: string[];
  baseUrl?: string;
  registry: Script[];
  /** Absolute paths and globs; a leading `!` excludes. */
  watch: { paths: string[]; debounce?: number };
  hooks: Record<HookName, { command: string; folder: string } | undefined>;
}

/** `[scripts]`, `[watch]` and `[hooks]`, over those of a chrome-jig file. Each path is relative to the file that gave it. */
export function loadProject({ settings, cwd, env }: Pick<Call, 'settings' | 'cwd' | 'env'>): Project {
  const jig = readChromeJig(cwd);
  const jigFolder = jig ? dirname(jig.file) : cwd;
  const { scripts, watch, hooks } = settings;
  const baseUrl = scripts.baseUrl ?? jig?.scripts?.baseUrl;

  const registry = new Map<string, Script>();
  for (const [name, { path, ...rest }] of Object.entries(jig?.scripts?.registry ?? {}))
    registry.set(name, { name, url: locate(path, jigFolder, baseUrl), ...rest });
  for (const [name, { path, ...rest }] of Object.entries(scripts.registry)) {
    // A file that exists beside our config is read from disk, even if the chrome-jig file sets a baseUrl.
    const isLocal = scripts.baseUrl === undefined && existsSync(resolve(scripts.folder, path));
    const url = locate(path, scripts.folder, isLocal ? undefined : baseUrl);
    registry.set(name, { ...registry.get(name), name, url, ...rest });
  }

  const jigPaths = (jig?.watch?.paths ?? []).map((glob) =>
    glob.startsWith('!') ? `!${resolve(jigFolder, glob.slice(1))}` : resolve(jigFolder, glob),
  );
  if (jig && !isTrusted(jigFolder, env)) {
    const keys = Object.entries(jig.hooks ?? {}).flatMap(([name, command]) => (command ? `hooks.${name}` : []));
    refuseKeys(jigFolder, basename(jig.file), keys);
  }
  const hook = (name: HookName): Project['hooks'][HookName] => {
    const command = hooks[name] ?? jig?.hooks?.[name];
    return command === undefined ? undefined : { command, folder: hooks[name] ? hooks.folder : jigFolder };
  };

  return {
    files: [...(jig ? [jig.file] : []), ...settings.files],
    baseUrl,
    registry: [...registry.values()],
    watch: {
      paths: watch.paths.length > 0 ? watch.paths : jigPaths,
      debounce: watch.debounce ?? jig?.watch?.debounce ?? undefined,
    },
    hooks: { preBuild: hook('preBuild'), postInject: hook('postInject') },
  };
}
