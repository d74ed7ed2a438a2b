import { PageObject, type SharedBrowser, type SharedTab, SzkrabokError } from '@szkrabok/driver';
import { watch } from 'chokidar';
import type { ConsoleMessage } from 'playwright-core';
import { type Language, javaScript } from './language.ts';
import launcher from './page/launch.ts?script';
import { applies, failurePrefix, IDLE_WAIT_MS } from './plan.ts';
import { Preloads } from './preloads.ts';
import { UserscriptStore } from './store.ts';
import type { Userscript } from './userscript.ts';

/** An editor may save a file in several writes, and the watcher drops changes that come close together. */
const SETTLE_MS = 200;

/** Runs a profile's userscripts in its tabs, and watches their files, until the browser closes. */
export class Runner {
  readonly #store: UserscriptStore;
  readonly #preloads: Preloads;
  #scripts: Userscript[] = [];
  readonly #told = new Map<string, string>();

  constructor(
    private readonly browser: SharedBrowser,
    private readonly clojureScript: () => Promise<Language>,
  ) {
    this.#store = new UserscriptStore(browser.paths.folder);
    this.#preloads = new Preloads(browser.context, clojureScript);
  }

  async start(since: number): Promise<void> {
    let settling: NodeJS.Timeout | undefined;
    const changed = (): void => {
      this.browser.delayCalls(this.#refresh());
      clearTimeout(settling);
      settling = setTimeout(() => void this.#refresh().then(() => this.#reportProblems()), SETTLE_MS).unref();
    };
    const watcher = watch(this.#store.folder, { ignoreInitial: true, ignored: /[\\/](\.git|node_modules)$/ });
    // Raw events arrive without delay, so a command that follows a change sees that change.
    watcher.on('raw', changed).on('all', changed).on('ready', changed);
    watcher.on('error', (error) => this.#complain(error));
    void this.browser.closed.then(() => watcher.close());
    await this.#refresh();
    this.#reportProblems();

    this.browser.onTab((tab) => {
      tab.page.on('console', (message) => this.#relay(message));
      tab.page.on('domcontentloaded', () => void this.#catchUp(tab, 0));
      void this.#catchUp(tab, since);
    });
  }

  async #refresh(): Promise<void> {
    try {
      this.#scripts = this.#store.list();
      await this.#preloads.update(this.#runnable());
    } catch (error) {
      this.#complain(error);
    }
  }

  #runnable(): Userscript[] {
    return this.#scripts.filter(({ enabled, problem, include }) => enabled && !problem && include.length > 0);
  }

  /** Runs what was not preloaded into the tab's document, if that was opened after `since`. */
  async #catchUp(tab: SharedTab, since: number): Promise<void> {
    let window: PageObject | undefined;
    try {
      // A page that is still loading after this long counts as idle.
      await tab.page.waitForLoadState('load', { timeout: IDLE_WAIT_MS }).catch(() => undefined);
      if (!this.#runnable().some((script) => applies(script, tab.page.url()))) return;
      window = await PageObject.window(await tab.cdp());
      const [url, opened] = await window.call<[string, number]>(`(${launcher}).whereabouts`);
      if (opened < since) return;
      // Check both URLs: the page could fake its own, and the tab's may belong to a later document.
      const due = this.#runnable().filter((script) => applies(script, url) && applies(script, tab.page.url()));
      const claimed = await window.call<string[]>(
        `(${launcher}).claim`,
        due.map(({ name }) => name),
      );
      await this.#runAll(
        window,
        due.filter(({ name }) => claimed.includes(name)),
      );
    } catch {
      // The tab closed or navigated. Its next document triggers this again.
    } finally {
      await window?.release();
    }
  }

  /** Runs the scripts concurrently, because one may wait for ever. */
  async #runAll(window: PageObject, scripts: Userscript[]): Promise<void> {
    const running = scripts.map(async (script) => {
      try {
        await (script.language === 'js' ? javaScript : await this.clojureScript()).run(window, script);
      } catch (error) {
        if (!(error instanceof SzkrabokError)) throw error;
        await window.call(`(${launcher}).report`, script.name, error.message);
      }
    });
    await Promise.all(running);
  }

  #relay(message: ConsoleMessage): void {
    if (message.type() !== 'error') return;
    const text = message.text();
    const script = this.#scripts.find(({ name }) => text.startsWith(failurePrefix(name)));
    if (script) this.#tell(script, text.replace(/\s*\n\s*/g, ' ').slice(0, 400));
  }

  #reportProblems(): void {
    for (const script of this.#scripts) {
      if (script.enabled && script.problem)
        this.#tell(script, `Userscript ${script.name} cannot run: ${script.problem}`);
    }
  }

  /** Reports a problem once for each version of a script, so that an agent does not get it on every page. */
  #tell({ name, source }: Userscript, text: string): void {
    if (this.#told.get(name) === source) return;
    this.#told.set(name, source);
    this.browser.notify(text);
  }

  #complain(error: unknown): void {
    if (!this.browser.context.browser()?.isConnected()) return;
    this.browser.notify(`Userscripts in ${this.#store.folder} could not be loaded: ${(error as Error).message}`);
  }
}
