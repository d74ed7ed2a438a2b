import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';

/**
 * A module named `*.baked.ts` runs during the build, and its exports, which must be plain data, are bundled in its place.
 * It may export `bakedFrom`, the files that it read, which are added to `inputs`.
 */
export function bakedModules(inputs: Set<string>): Plugin {
  return {
    name: 'baked-modules',
    setup(bundler) {
      bundler.onLoad({ filter: /\.baked\.ts$/ }, async ({ path }) => {
        const { bakedFrom = [], ...data } = (await import(pathToFileURL(path).href)) as { bakedFrom?: string[] };
        for (const file of bakedFrom) inputs.add(file);
        return { contents: JSON.stringify(data), loader: 'json' };
      });
    },
  };
}
