import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../workspace.ts';
import type { McpContestant } from './contestant.ts';

export const szkrabok: McpContestant = {
  name: 'szkrabok',
  ref: /\[(e\d+)\]/,
  mcp: {
    command: () => [process.execPath, join(ROOT, manifest.bin['szkrabok-mcp'])],
    repliesShowEffect: true,
    open: (url) => ['nav_goto', { url }],
    snapshot: ['extract_snapshot', {}],
    find: (find) => ['extract_snapshot', { find }],
    click: (target) => ['interact_click', { target }],
    fill: (fields) => [['workflow_fill_form', { fields: fields.map(({ ref, value }) => ({ target: ref, value })) }]],
    close: ['session_close', {}],
  },
  cli: {
    command: [process.execPath, join(ROOT, manifest.bin.szkrabok)],
    open: (url) => ['open', '--detach', '--url', url],
    target: (ref) => ref,
  },
};
