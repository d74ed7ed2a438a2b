// The build puts this module in the place of each `await import('playwright-core')`.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type * as Playwright from 'playwright-core';
import { preloadCompiled } from './code-cache.ts';

const load = createRequire(import.meta.url);
const folder = dirname(load.resolve('playwright-core'));
for (const bundle of ['utilsBundle.js', 'coreBundle.js']) preloadCompiled(join(folder, 'lib', bundle));

// import() would first scan the source for export names, which costs half as much time again.
export const { chromium, devices, errors, request, selectors } = load('playwright-core') as typeof Playwright;
