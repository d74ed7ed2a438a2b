import { agentBrowser, agentBrowserThroughNode } from './agent-browser.ts';
import type { Contestant } from './contestant.ts';
import { devtoolsMcp } from './devtools.ts';
import { playwrightCli, playwrightCode, playwrightMcp } from './playwright.ts';
import { szkrabok } from './szkrabok.ts';

export const CONTESTANTS: Contestant[] = [
  szkrabok,
  playwrightMcp,
  playwrightCode,
  devtoolsMcp,
  agentBrowser,
  agentBrowserThroughNode,
  playwrightCli,
];

/** The order for one run: each goes first in turn, so that none always has the quietest machine. */
export function inTurn<T>(all: T[], run: number): T[] {
  const first = run % all.length;
  return [...all.slice(first), ...all.slice(0, first)];
}
