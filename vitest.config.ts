import { defaultExclude, defineConfig } from 'vitest/config';
import { PAGE_SCRIPT_SUFFIX, pageScriptModule } from './scripts/page-script.ts';

/** The stages run in this order. A file belongs to the first that matches it, so the last takes any new folder. */
const STAGES = Object.entries({
  'runtime unit': ['packages/runtime/test/**/*.test.ts'],
  'runtime integration': ['selftest/runtime/**/*.test.ts'],
  'mcp contract': ['selftest/mcp/**/*contract*.test.ts', 'packages/mcp/test/**/*.test.ts'],
  parity: ['selftest/parity/**/*.test.ts'],
  features: ['packages/*/test/**/*.test.ts', 'selftest/**/*.test.ts'],
});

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
    projects: STAGES.map(([name, include], order) => ({
      extends: true,
      test: {
        name,
        include,
        exclude: [...defaultExclude, ...STAGES.slice(0, order).flatMap(([, earlier]) => earlier)],
        sequence: { groupOrder: order + 1 },
      },
    })),
    tags: [
      { name: 'long', description: 'Slow second looks, which a plain `npm test` leaves out.' },
      { name: 'main', description: "A feature's main test in a long file, which `npm test` runs all the same." },
    ],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
