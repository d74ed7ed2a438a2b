import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { PAGE_SCRIPT_SUFFIX, pageScriptModule } from './page-script.ts';

const root = resolve(import.meta.dirname, '..');

const pageScripts: Plugin = {
  name: 'page-scripts',
  setup(bundler) {
    bundler.onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.slice(0, -PAGE_SCRIPT_SUFFIX.length)),
      suffix: PAGE_SCRIPT_SUFFIX,
    }));
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === PAGE_SCRIPT_SUFFIX ? { contents: await pageScriptModule(path) } : undefined,
    );
  },
};

rmSync(join(root, 'dist'), { recursive: true, force: true });

// What the root package depends on stays external and everything else is bundled.
// Splitting gives all entries one copy of the runtime, and so one pool.
await build({
  absWorkingDir: root,
  entryPoints: {
    szkrabok: 'packages/cli/src/bin.ts',
    'szkrabok-mcp': 'packages/mcp/src/bin.ts',
    runtime: 'packages/runtime/src/index.ts',
    test: 'packages/fixture/src/index.ts',
    'mcp-client': 'packages/mcp-client/src/index.ts',
    pi: 'packages/annotate/src/pi/index.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);",
  },
  plugins: [pageScripts],
  logLevel: 'warning',
});
