import { once } from 'node:events';
import { PageObject, type SharedTab, SzkrabokError } from '@szkrabok/driver';
import { type Language, javaScript } from './language.ts';
import type { Userscript } from './userscript.ts';

export async function runUserscript(
  tab: SharedTab,
  script: Userscript,
  clojureScript: () => Promise<Language>,
  signal: AbortSignal,
): Promise<void> {
  const { name, problem, language } = script;
  if (problem) throw new SzkrabokError('bad_config', `${script.file}: ${problem}`);
  if (tab.dialog) throw new SzkrabokError('dialog_open', 'The page waits on a dialog. Answer it first.');
  const engine = language === 'js' ? javaScript : await clojureScript();
  const window = await PageObject.window(await tab.cdp());
  try {
    await Promise.race([engine.run(window, script), once(signal, 'abort')]);
    signal.throwIfAborted();
  } catch (cause) {
    if (signal.aborted) {
      await tab.interrupt();
      throw new SzkrabokError('cancelled', `Userscript ${name} was interrupted.`, { cause });
    }
    const reason = cause instanceof SzkrabokError ? cause.message : 'the page navigated or closed before it finished.';
    throw new SzkrabokError('failed', `Userscript ${name} failed: ${reason}`, { cause });
  } finally {
    void window.release();
  }
}
