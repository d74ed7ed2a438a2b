import { SzkrabokError } from '@szkrabok/driver';
import type { Userscript, UserscriptStore } from '@szkrabok/userscripts';

/** Epupp has spelled some of these keys in two ways, and code exists for both. */
function describe({ name, enabled, patterns, description, runAt, libraries, modified, problem }: Userscript): object {
  return {
    'fs/name': name,
    'fs/enabled?': enabled,
    'fs/enabled': enabled,
    'fs/auto-run-match': patterns,
    'fs/match': patterns,
    'fs/description': description,
    'fs/run-at': runAt,
    'fs/inject': libraries.map((library) => `scittle://${library}.js`),
    'fs/modified': modified.toISOString(),
    'fs/problem': problem,
  };
}

function text(value: unknown): string {
  if (typeof value === 'string') return value;
  throw new SzkrabokError('usage', `epupp.fs takes a string here, not ${JSON.stringify(value)?.slice(0, 60)}.`);
}

function success(script: Userscript, more: object): object {
  return { 'fs/success': true, ...describe(script), ...more };
}

export interface FsFunction {
  /** The function's ClojureScript name, and any aliases. */
  names: string[];
  writes: boolean;
  run(store: UserscriptStore, args: unknown[]): unknown;
}

export const FS_FUNCTIONS: FsFunction[] = [
  { names: ['ls'], writes: false, run: (store) => store.list().map(describe) },
  { names: ['cat', 'show'], writes: false, run: (store, [name]) => store.find(text(name))?.source ?? null },
  {
    names: ['save!'],
    writes: true,
    run(store, [source, force, enabled]) {
      const options = { force: force === true, enabled: typeof enabled === 'boolean' ? enabled : undefined };
      const { script, change } = store.save(text(source), options);
      return success(script, { 'fs/newly-created?': change === 'added', 'fs/unchanged?': change === 'unchanged' });
    },
  },
  {
    names: ['mv!'],
    writes: true,
    run(store, [from, to, force]) {
      const script = store.move(text(from), text(to), { force: force === true });
      return success(script, { 'fs/from-name': from, 'fs/to-name': script.name });
    },
  },
  { names: ['rm!'], writes: true, run: (store, [name]) => success(store.remove(text(name)), { 'fs/existed?': true }) },
];
