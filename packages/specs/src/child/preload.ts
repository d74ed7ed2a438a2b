// Loaded first in Playwright Test's runner and in each of its workers.
import Module, { createRequire, register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { resolveOr } from './resolver.ts';

const runner = createRequire(process.env.SZKRABOK_TEST_RUNNER as string);
const fixture = join(import.meta.dirname, 'test.cjs');

/** A spec that asks Playwright for a browser would get a second one that is logged out, and might even pass in it. */
function refuseOtherBrowsers(): void {
  const playwright = createRequire(runner.resolve('playwright/package.json'))('playwright-core');
  const browserType = Object.getPrototypeOf(playwright.chromium);
  for (const method of ['launch', 'launchPersistentContext', 'launchServer', 'connect']) {
    browserType[method] = async () => {
      throw new Error(
        "This would start a second, logged-out browser. To run in the live one: import { test, expect } from 'szkrabok/test';",
      );
    };
  }
}

/** Lets a spec import the two packages although its folder has not installed them. */
function supplyPackages(): void {
  const playwrightTest = runner.resolve('@playwright/test');
  const loader = Module as unknown as {
    _resolveFilename(name: string, ...rest: unknown[]): string;
    registerHooks(hooks: object): void;
  };
  const resolveInstalled = loader._resolveFilename;
  loader._resolveFilename = function (name, ...rest) {
    // Playwright Test refuses to be loaded twice, and a global or linked szkrabok may have another copy beside it.
    if (name === '@playwright/test') return playwrightTest;
    try {
      return resolveInstalled.call(this, name, ...rest);
    } catch (error) {
      if (name !== 'szkrabok/test') throw error;
      return fixture;
    }
  };
  const data = { 'szkrabok/test': fixture, '@playwright/test': runner.resolve('./index.mjs') };
  // Node 26 warns that `register` is deprecated. Its successor is missing from Node 20, and unfinished in 22 and 24.
  if (parseInt(process.versions.node) >= 26) loader.registerHooks({ resolve: resolveOr(data) });
  else register(pathToFileURL(join(import.meta.dirname, 'test-resolver.js')), { data });
}

// Node also preloads this file in the thread that runs import hooks.
if (isMainThread) {
  refuseOtherBrowsers();
  supplyPackages();
}
