import type { SharedTab } from '@szkrabok/driver';
import { userscriptExtension } from '@szkrabok/userscripts/extension';
import type { Userscript, Language } from '@szkrabok/userscripts';
import type { NreplStatus } from './server/registry.ts';
import type { NreplOptions, NreplServer } from './server/server.ts';
import type { OnceOptions } from './tab/once.ts';

// Every process that opens a profile imports this file, so Scittle and the server are loaded only when used.

export type { NreplStatus };

async function clojureScript(): Promise<Language> {
  return (await import('./scittle/language.ts')).clojureScript;
}

/** Runs a profile's JavaScript and ClojureScript userscripts. */
export const userscripts = userscriptExtension(clojureScript);

/** Runs a userscript in a tab now, whether or not it matches or is enabled. */
export async function runUserscript(tab: SharedTab, script: Userscript, signal: AbortSignal): Promise<void> {
  return (await import('@szkrabok/userscripts')).runUserscript(tab, script, clojureScript, signal);
}

/**
 * Serves nREPL on loopback.
 * @example const server = await startNreplServer({ chooseTab: () => browser.newTab(), log: console.error });
 */
export async function startNreplServer(options: NreplOptions): Promise<NreplServer> {
  return (await import('./server/server.ts')).startServer(options);
}

export async function listNreplServers(profileFolder: string): Promise<NreplStatus[]> {
  return (await import('./server/registry.ts')).listServers(profileFolder);
}

export async function evaluateClojureScript(tab: SharedTab, code: string, options: OnceOptions): Promise<string> {
  return (await import('./tab/once.ts')).evaluateOnce(tab, code, options);
}
