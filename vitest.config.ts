import { defineConfig } from 'vitest/config';
import { PAGE_SCRIPT_SUFFIX, pageScriptModule } from './scripts/page-script.ts';

export default defineConfig({
  plugins: [
    {
      name: 'page-scripts',
      enforce: 'pre',
      load: (id) =>
        id.endsWith(PAGE_SCRIPT_SUFFIX) ? pageScriptModule(id.slice(0, -PAGE_SCRIPT_SUFFIX.length)) : null,
    },
  ],
  test: {
    include: ['packages/*/test/**/*.test.ts', 'selftest/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
