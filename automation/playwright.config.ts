import { defineConfig } from '@playwright/test';
import type { SzkrabokOptions } from 'szkrabok/test';

export default defineConfig<SzkrabokOptions>({
  testDir: 'specs',
  // One worker runs in the profile itself. Several would each get a throwaway clone of it.
  workers: 1,
  use: {
    baseURL: 'https://parity.test',
    screenshot: 'only-on-failure',
    trace: 'retain-on-failure',
  },
});
