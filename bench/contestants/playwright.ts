import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM, installed } from '../workspace.ts';
import type { Contestant, McpContestant } from './contestant.ts';

const ref = /\[ref=(\w+)\]/;

export const playwrightMcp: McpContestant = {
  name: 'playwright-mcp',
  ref,
  mcp: {
    command: (home) => [
      process.execPath,
      installed('.bin/playwright-mcp'),
      '--headless',
      `--executable-path=${CHROMIUM}`,
      `--user-data-dir=${join(home, 'profile')}`,
      '--viewport-size=1280x720',
    ],
    open: (url) => ['browser_navigate', { url }],
    snapshot: ['browser_snapshot', {}],
    find: (text) => ['browser_find', { text }],
    click: (target) => ['browser_click', { target }],
    fill: (fields) => [
      [
        'browser_fill_form',
        { fields: fields.map(({ ref, name, role, value }) => ({ target: ref, name, type: role, value })) },
      ],
    ],
    close: ['browser_close', {}],
  },
};

/** The same server, given Playwright code to run. It takes part in the apps suite only. */
export const playwrightCode: Contestant = { name: 'playwright-code', ref };

export const playwrightCli: Contestant = {
  name: 'playwright-cli',
  ref,
  cli: {
    command: [process.execPath, installed('@playwright/cli/playwright-cli.js')],
    prepare(home) {
      const browser = { browserName: 'chromium', launchOptions: { executablePath: CHROMIUM, headless: true } };
      mkdirSync(join(home, '.playwright'));
      writeFileSync(join(home, '.playwright/cli.config.json'), JSON.stringify({ browser }));
    },
    open: (url) => ['open', url],
    target: (found) => found,
  },
};
