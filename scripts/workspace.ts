import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

const load = createRequire(import.meta.url);

/** The package.json of a folder, which is absolute or relative to the root. */
export function readManifest(folder: string): Manifest | undefined {
  const file = join(resolve(ROOT, folder), 'package.json');
  return existsSync(file) ? (load(file) as Manifest) : undefined;
}

/** What the root package depends on stays external, and everything else is bundled. */
export const EXTERNAL = Object.keys({ ...readManifest('')?.dependencies, ...readManifest('')?.peerDependencies });

/** The source of each entry that users import. */
export const LIBRARY_ENTRIES = {
  runtime: 'packages/runtime/src/index.ts',
  test: 'packages/fixture/src/index.ts',
  'mcp-client': 'packages/mcp-client/src/index.ts',
  pi: 'packages/annotate/src/pi/index.ts',
};
