import type { Plugin } from 'esbuild';

const NAMESPACE = 'required';

/**
 * Makes `await import('playwright-core')` load it with require(). To import CommonJS, Node first scans the source for
 * export names, and for Playwright's 3.6 MB bundle that scan costs half as much time again as loading it, and 13 MB.
 */
export const requirePlaywright: Plugin = {
  name: 'require-playwright',
  setup(bundler) {
    bundler.onResolve({ filter: /^playwright-core$/ }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path, namespace: NAMESPACE } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: NAMESPACE }, () => ({
      contents: "export const { chromium, devices, errors, request, selectors } = require('playwright-core');",
    }));
  },
};
