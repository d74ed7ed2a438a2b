import { connect, type Caller } from '../contestants/connection.ts';
import { agentBrowser } from '../contestants/agent-browser.ts';
import type { McpContestant, ToolCall } from '../contestants/contestant.ts';
import { devtoolsMcp } from '../contestants/devtools.ts';
import { playwrightCode, playwrightMcp } from '../contestants/playwright.ts';
import { openShell } from '../contestants/shell.ts';
import { szkrabok } from '../contestants/szkrabok.ts';
import { agentBrowserPaths, batchCall } from './agent-browser.ts';
import type { Paths } from './attempt.ts';
import { devtoolsPaths } from './devtools.ts';
import { playwrightCodePaths } from './playwright-code.ts';
import { playwrightPaths } from './playwright.ts';
import { szkrabokPaths } from './szkrabok.ts';

/** A contestant in the apps suite. */
export interface Entrant {
  name: string;
  ref: RegExp;
  paths: Paths;
  connect(): Promise<Caller>;
  /** Starts the browser at a URL. */
  begin(url: string): ToolCall;
  /** Opens a page and reads its controls. */
  read?(url: string): ToolCall[];
}

function overMcp(contestant: McpContestant, paths: Paths): Entrant {
  const { name, ref, mcp } = contestant;
  return {
    name,
    ref,
    paths,
    connect: () => connect(contestant),
    begin: mcp.open,
    read: (url) => [mcp.open(url), ...(mcp.repliesShowEffect ? [] : [mcp.snapshot])],
  };
}

export const ENTRANTS: Entrant[] = [
  overMcp(szkrabok, szkrabokPaths),
  overMcp(playwrightMcp, playwrightPaths),
  { ...overMcp(playwrightMcp, playwrightCodePaths), name: playwrightCode.name, read: undefined },
  overMcp(devtoolsMcp, devtoolsPaths),
  // Its command line is cheaper than its MCP server, whose default tools have no batch, hover or drag.
  {
    name: agentBrowser.name,
    ref: agentBrowser.ref,
    paths: agentBrowserPaths,
    connect: async () => openShell(agentBrowser.name, agentBrowser.cli),
    begin: (url) => batchCall([`open ${url}`, 'set viewport 1280 720']),
    read: (url) => [batchCall([`open ${url}`, 'snapshot -i'])],
  },
];
