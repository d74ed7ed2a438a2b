import { defineConfig } from '@playwright/test';
import type { SzkrabokOptions } from 'szkrabok/test';

export default defineConfig<SzkrabokOptions>({
  testDir: 'tests',
  use: {
    // The specs run with this profile's logins.
    profile: process.env.SZKRABOK_PROFILE || 'work',
    screenshot: 'only-on-failure',
  },
});
