import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { bakedModules } from './baked.ts';
import { updateFolder } from './dist.ts';
import { thirdPartyNotices } from './notices.ts';
import { PAGE_SCRIPT_SUFFIX, pageScriptModule } from './page-script.ts';
import { requirePlaywright } from './require-playwright.ts';
import { trimMcpSdk } from './trim-mcp-sdk.ts';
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

const shared = {
  absWorkingDir: ROOT,
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  external: EXTERNAL,
  plugins: [bakedModules(pageInputs), pageScripts, requirePlaywright, trimMcpSdk],
  logLevel: 'warning',
  metafile: true,
  write: false,
} satisfies BuildOptions;

const { test, ...moduleEntries } = LIBRARY_ENTRIES;

// Splitting gives all entries one copy of the runtime, and so one pool.
const modules = await build({
  ...shared,
  entryPoints: {
    cli: 'packages/cli/src/main.ts',
    keeper: 'packages/cli/src/keeper.ts',
    'pixels-worker': 'packages/devtools/src/screenshot/pixels-worker.ts',
    'program-worker': 'packages/programs/src/engine/worker.ts',
    'run-code': 'packages/keeper/src/server/code-process.ts',
    'szkrabok-mcp': 'packages/mcp/src/bin.ts',
    'test-relay': 'packages/fixture/src/relay/main.ts',
    'test-resolver': 'packages/specs/src/child/resolver.ts',
    ...moduleEntries,
  },
  splitting: true,
  // Less to scan at each start. Names stay, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  format: 'esm',
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);",
  },
  define: { __filename: 'import.meta.filename' },
});

// Playwright Test compiles any file outside node_modules that a CommonJS spec loads, and an ES module of a linked
// checkout does not survive that. CommonJS suits both kinds of spec.
const forPlaywrightTest = await build({
  ...shared,
  entryPoints: {
    test,
    'test-preload': 'packages/specs/src/child/preload.ts',
    'test-reporter': 'packages/specs/src/child/reporter.ts',
  },
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.dirname': '__dirname' },
});

const coldPath: Plugin = {
  name: 'cold-path',
  setup: (bundler) => bundler.onResolve({ filter: /^\.\/main\.ts$/ }, () => ({ path: './cli.js', external: true })),
};
const digest = createHash('sha256')
  .update(modules.outputFiles.map(({ hash }) => hash).join())
  .digest('hex')
  .slice(0, 16);

// The CLI's bin shares no chunk with the rest, so that a warm command loads this one small file.
const bin = await build({
  ...shared,
  entryPoints: { szkrabok: 'packages/cli/src/bin.ts' },
  // Node starts a CommonJS file a few milliseconds sooner.
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  plugins: [pageScripts, coldPath],
  // The bin keeps one function of the runtime, and drops the modules that read import.meta.
  logOverride: { 'empty-import-meta': 'silent' },
  define: { SZKRABOK_BUILD: JSON.stringify(digest) },
});

const builds = [modules, bin, forPlaywrightTest];
const inputs = builds
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap((file) => Object.keys(file.inputs));
updateFolder('dist', [
  ...builds.flatMap(({ outputFiles }) => outputFiles),
  { path: 'build.txt', text: `${digest}\n` },
  { path: 'THIRD-PARTY-NOTICES.txt', text: thirdPartyNotices([...inputs, ...pageInputs]) },
]);
