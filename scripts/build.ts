import { resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { updateFolder } from './dist.ts';
import { thirdPartyNotices } from './notices.ts';
import { PAGE_SCRIPT_SUFFIX, pageScriptModule } from './page-script.ts';
import { EXTERNAL, LIBRARY_ENTRIES, ROOT } from './workspace.ts';

const pageInputs = new Set<string>();

const pageScripts: Plugin = {
  name: 'page-scripts',
  setup(bundler) {
    bundler.onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.slice(0, -PAGE_SCRIPT_SUFFIX.length)),
      suffix: PAGE_SCRIPT_SUFFIX,
    }));
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === PAGE_SCRIPT_SUFFIX ? { contents: await pageScriptModule(path, pageInputs) } : undefined,
    );
  },
};

// Splitting gives all entries one copy of the runtime, and so one pool.
const { outputFiles, metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: {
    szkrabok: 'packages/cli/src/bin.ts',
    'szkrabok-mcp': 'packages/mcp/src/bin.ts',
    ...LIBRARY_ENTRIES,
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: EXTERNAL,
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);",
  },
  define: { __filename: 'import.meta.filename' },
  plugins: [pageScripts],
  logLevel: 'warning',
  metafile: true,
  write: false,
});

const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
updateFolder('dist', [
  ...outputFiles,
  { path: 'THIRD-PARTY-NOTICES.txt', text: thirdPartyNotices([...inputs, ...pageInputs]) },
]);
