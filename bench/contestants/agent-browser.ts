import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '../workspace.ts';
import type { CliDialect, Contestant, Field, ToolCall } from './contestant.ts';

const binary = installed(`agent-browser/bin/agent-browser-linux-${process.arch}`);
// Its install script would do this, but peers are installed without running their scripts.
chmodSync(binary, 0o755);

const ref = /ref=(\w+)/;
const target = (found: string): string => `@${found}`;
const cli: Omit<CliDialect, 'command'> = { open: (url) => ['open', url], target };

function fillOne({ role, ref, value }: Field & { ref: string }): ToolCall {
  const selector = target(ref);
  if (role === 'checkbox') return ['agent_browser_check', { selector }];
  if (role === 'combobox') return ['agent_browser_select', { selector, values: [value] }];
  return ['agent_browser_fill', { selector, text: value }];
}

export const agentBrowser: Required<Contestant> = {
  name: 'agent-browser',
  ref,
  mcp: {
    command: () => [binary, 'mcp'],
    daemons: (home) => [Number(readFileSync(join(home, 'default.pid'), 'utf8'))],
    open: (url) => ['agent_browser_open', { url }],
    snapshot: ['agent_browser_snapshot', {}],
    snapshotWithText: ['agent_browser_snapshot', { interactive: false }],
    click: (found) => ['agent_browser_click', { selector: target(found) }],
    fill: (fields) => fields.map(fillOne),
    close: ['agent_browser_close', {}],
  },
  cli: { ...cli, command: [binary] },
};

/** The same program, started through the Node script that npx runs. */
export const agentBrowserThroughNode: Contestant = {
  name: 'agent-browser-node',
  ref,
  cli: { ...cli, command: [process.execPath, installed('agent-browser/bin/agent-browser.js')] },
};
