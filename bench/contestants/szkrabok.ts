import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { environmentOf, ROOT } from '../workspace.ts';
import type { McpContestant } from './contestant.ts';

/** The profile's keeper, while its browser is open. */
function keeperOf(home: string): number[] {
  const { SZKRABOK_HOME = '', SZKRABOK_PROFILE = '' } = environmentOf(home);
  const file = join(SZKRABOK_HOME, 'profiles', SZKRABOK_PROFILE, 'running.json');
  return existsSync(file) ? [JSON.parse(readFileSync(file, 'utf8')).pid] : [];
}

export const szkrabok: McpContestant = {
  name: 'szkrabok',
  ref: /\[(e\d+)\]/,
  mcp: {
    command: () => [process.execPath, join(ROOT, manifest.bin['szkrabok-mcp'])],
    repliesShowEffect: true,
    daemons: keeperOf,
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
