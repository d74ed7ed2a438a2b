import { mkdirSync, readdirSync, watch } from 'node:fs';
import type { Extension, SharedBrowser } from '@szkrabok/driver';
import type { Language } from './language.ts';
import { userscriptsFolder } from './folder.ts';

async function attach(browser: SharedBrowser, clojureScript: () => Promise<Language>): Promise<void> {
  const start = async (since: number): Promise<void> => {
    const { Runner } = await import('./runner.ts');
    await new Runner(browser, clojureScript).start(since);
  };
  const folder = userscriptsFolder(browser.paths.folder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A browser that this process started may have reopened tabs already, and those need their scripts too.
  if (readdirSync(folder).length > 0) return start(browser.owner ? 0 : Date.now());

  // Until the profile has a script, only watch the folder, and do not load the runner.
  const watcher = watch(folder, { persistent: false }, () => {
    watcher.close();
    browser.delayCalls(start(Date.now()).catch(complain));
  });
  const complain = (error: Error): void => browser.notify(`Userscripts in ${folder} will not run: ${error.message}`);
  watcher.on('error', complain);
  void browser.closed.then(() => watcher.close());
}

/** Runs a profile's userscripts for as long as this process has it open. */
export function userscriptExtension(clojureScript: () => Promise<Language>): Extension {
  return { attach: (browser) => attach(browser, clojureScript) };
}
