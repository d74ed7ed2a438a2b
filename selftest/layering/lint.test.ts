import { join } from 'node:path';
import { ESLint } from 'eslint';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/sandbox.ts';

const eslint = new ESLint({
  cwd: ROOT,
  // A planted file is in no TypeScript project.
  overrideConfig: { languageOptions: { parserOptions: { project: null } } },
  ruleFilter: ({ ruleId }) => ruleId.startsWith('szkrabok/') || ruleId.startsWith('no-restricted-'),
});

/** What the project's own lint settings say about `code`, were it a file in `folder`. */
async function plant(folder, code, name = 'planted.ts') {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(ROOT, folder, name) });
  return messages.map((message) => message.messageId ?? message.message);
}

describe('only runtime starts a browser', () => {
  const launches = [
    'chromium.launch()',
    'chromium.launchPersistentContext("dir")',
    'anything.launchServer()',
    'playwright.chromium["launch"]()',
    '(await import("playwright-core")).chromium.launch()',
    'import { chromium as engine } from "playwright-core"; engine.launch()',
    'const { chromium: engine } = playwright; engine.launch()',
    'const engine = playwright.chromium; const again = engine; () => again.launch()',
    'const { launch } = chromium',
    'browser.browserType().launch()',
  ];

  test.each(launches)('%s', async (code) => {
    expect(await plant('packages/driver/src', code)).toEqual(['launch']);
    expect(await plant('packages/runtime/src', code)).toEqual([]);
  });

  test("runtime's own launch() may be called", async () => {
    const code = 'const runtime = await import("@szkrabok/runtime"); runtime.launch(); const { launch } = runtime';
    expect(await plant('packages/driver/src', code)).toEqual([]);
  });
});

test('a child process must not open a window on Windows', async () => {
  expect(await plant('packages/repl/src', 'spawn("make", { shell: true })')).toEqual(['window']);
  expect(await plant('packages/repl/src', 'spawn("make", { windowsHide: true })')).toEqual([]);
});

describe('every way of importing is seen', () => {
  test.each([
    'import { a } from "@szkrabok/driver"',
    'import type { A } from "@szkrabok/driver"',
    'import "@szkrabok/driver"',
    'export * from "@szkrabok/driver"',
    'export { a } from "@szkrabok/driver"',
    'await import("@szkrabok/driver")',
    'await import(`@szkrabok/${name}`)',
    'require("@szkrabok/driver")',
    'createRequire(import.meta.url)("@szkrabok/driver")',
    'import a = require("@szkrabok/driver")',
    'type A = import("@szkrabok/driver").A',
  ])('%s', async (code) => {
    expect(await plant('packages/mcp/src', code)).toEqual(['layer']);
  });
});

describe('who may import whom', () => {
  const allowed = {
    runtime: '',
    'mcp-client': '',
    chat: '',
    fixture: 'runtime',
    driver: 'runtime runtime/admin',
    prompts: 'runtime/admin driver',
    widgets: 'runtime/admin driver prompts',
    devtools: 'runtime/admin driver prompts',
    recording: 'runtime/admin driver',
    repl: 'driver',
    annotate: 'driver devtools recording',
    specs: 'driver prompts devtools',
    userscripts: 'driver',
    nrepl: 'driver userscripts',
    operations: 'driver prompts widgets devtools recording specs repl nrepl annotate',
    keeper: 'runtime runtime/admin driver devtools recording operations',
    mcp: 'operations keeper',
    cli: 'runtime runtime/admin driver recording operations keeper repl userscripts nrepl annotate chat',
  };
  const entries = [...Object.keys(allowed), 'runtime/admin'];

  test.each(Object.entries(allowed))('%s: %s', async (layer, expected) => {
    const passed = [];
    for (const entry of entries) {
      const found = await plant(`packages/${layer}/src`, `import "@szkrabok/${entry}"`);
      if (!found.includes('layer')) passed.push(entry);
    }
    expect(passed.sort()).toEqual(expected.split(' ').filter(Boolean).sort());
  });
});

test.each([
  ['packages/mcp/src', 'import "puppeteer-extra-plugin-stealth"', 'stealth'],
  ['packages/fixture/src', 'await import("playwright-extra")', 'stealth'],
  ['selftest/mcp', 'require("puppeteer-extra-plugin-stealth/evasions/chrome.app")', 'stealth'],
  ['packages/driver/src', 'import "@szkrabok/runtime/src/pool.ts"', 'internals'],
  ['packages/mcp/src', 'import "../../runtime/src/pool.ts"', 'internals'],
  ['selftest/mcp', 'import "../../packages/runtime/src/pool.ts"', 'internals'],
  ['packages/cli/src', 'import "../../mcp/src/bin.ts"', 'path'],
  ['packages/chat/src', 'import "../../../selftest/support/site.ts"', 'path'],
  ['packages/chat/src', 'import "szkrabok/runtime"', 'layer'],
  ['packages/chat/src', 'import "playwright-core"', 'undeclared'],
  ['packages/fixture/src', 'import "smol-toml"', 'undeclared'],
  ['packages/mcp/src', 'import "esbuild"', 'undeclared'],
  ['selftest/cli', 'import "left-pad"', 'undeclared'],
  ['automation/specs', 'import "@szkrabok/runtime"', 'consumer'],
  ['automation/specs', 'import "../../packages/fixture/src/index.ts"', 'path'],
  ['automation/specs', 'chromium.launch()', 'launch'],
  ['packages/widgets/src', 'tab.page.mouse.click(1, 2)', 'restrictedProperty'],
  ['packages/driver/src/operations', 'const { keyboard } = page', 'restrictedProperty'],
  ['packages/recording/src/page', 'element.checkVisibility()', 'restrictedProperty'],
  ['packages/cli/src', 'join(process.env.SZKRABOK_HOME, name)', 'restrictedSyntax'],
])('%s: %s', async (folder, code, problem) => {
  expect(await plant(folder, code)).toEqual([problem]);
});

test.each([
  ['packages/runtime/src', 'import "playwright-extra"; import "node:fs"; process.env.SZKRABOK_HOME'],
  ['packages/mcp/src', 'import "@modelcontextprotocol/server/stdio"; import "../../../package.json"'],
  ['packages/specs/src/child', 'import "../../package.json"; await import(userFile)'],
  ['packages/driver/test', 'import "vitest"; import "../../../selftest/support/site.ts"'],
])('%s may have: %s', async (folder, code) => {
  expect(await plant(folder, code)).toEqual([]);
});

test.each([
  ['base/planted.ts', 'import "../launch/pool.ts"', ['folders']],
  ['base/planted.ts', 'import type { Opened } from "../launch/opened.ts"', ['folders']],
  ['base/planted.ts', 'await import("../launch/pool.ts")', ['folders']],
  ['base/error.ts', 'import { withLock } from "./lock.ts"', ['files']],
  ['base/error.ts', 'import type { withLock } from "./lock.ts"', []],
  ['launch/planted.ts', 'import "../base/error.ts"; import "./pool.ts"', []],
])('circles, in %s: %s', async (file, code, problems) => {
  expect(await plant('packages/runtime/src', code, file)).toEqual(problems);
});
