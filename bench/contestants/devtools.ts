import { join } from 'node:path';
import { CHROMIUM, installed } from '../workspace.ts';
import type { McpContestant } from './contestant.ts';

const pageId = 1;

export const devtoolsMcp: McpContestant = {
  name: 'devtools-mcp',
  ref: /uid=(\w+)/,
  mcp: {
    command: (home) => [
      process.execPath,
      installed('.bin/chrome-devtools-mcp'),
      '--headless',
      '--no-usage-statistics',
      '--no-performance-crux',
      `--executablePath=${CHROMIUM}`,
      `--userDataDir=${join(home, 'profile')}`,
      '--viewport=1280x720',
    ],
    open: (url) => ['navigate_page', { pageId, url, timeout: 60_000 }],
    snapshot: ['take_snapshot', { pageId }],
    click: (uid) => ['click', { pageId, uid }],
    fill: (fields) => [['fill_form', { pageId, elements: fields.map(({ ref, value }) => ({ uid: ref, value })) }]],
  },
};
