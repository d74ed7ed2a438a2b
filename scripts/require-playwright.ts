import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { ROOT } from './workspace.ts';

/** Sends `await import('playwright-core')` to runtime's loader, which takes half the time. */
export const requirePlaywright: Plugin = {
  name: 'require-playwright',
  setup(bundler) {
    bundler.onResolve({ filter: /^playwright-core$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: join(ROOT, 'packages/runtime/src/browser/load-playwright.ts') } : undefined,
    );
  },
};
