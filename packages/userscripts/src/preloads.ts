import type { BrowserContext } from 'playwright-core';
import { type Language, javaScript } from './language.ts';
import launcher from './page/launch.ts?script';
import type { Plan } from './plan.ts';
import type { Userscript } from './userscript.ts';

function launching(scripts: Userscript[], prepare: string): string {
  const plans = scripts.map(({ name, include, exclude, runAt }): Plan => ({ name, include, exclude, runAt }));
  return `(${launcher}).launch(${JSON.stringify(plans)},${prepare})`;
}

/** The userscripts that the browser hands to each new document before the page's own code runs. */
export class Preloads {
  #fingerprint = '[]';
  #registered: { dispose(): Promise<void> }[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: BrowserContext,
    private readonly clojureScript: () => Promise<Language>,
  ) {}

  /**
   * ClojureScript that can wait until the page is idle is left out: its interpreter is a megabyte, which every frame
   * of every site would have to parse.
   */
  update(scripts: Userscript[]): Promise<void> {
    const wanted = scripts.filter(({ language, runAt }) => language === 'js' || runAt !== 'document-idle');
    const replace = (): Promise<void> => this.#replace(wanted);
    const done = this.#queue.then(replace, replace);
    this.#queue = done;
    return done;
  }

  async #replace(scripts: Userscript[]): Promise<void> {
    const fingerprint = JSON.stringify(scripts.map(({ name, source }) => [name, source]));
    if (fingerprint === this.#fingerprint) return;
    // Each script is registered separately, so that a syntax error in one does not break the others.
    const sources = scripts
      .filter(({ language }) => language === 'js')
      .map((script) => launching([script], javaScript.preload(script)));
    const interpreted = scripts.filter(({ language }) => language === 'cljs');
    if (interpreted.length > 0) sources.push(launching(interpreted, (await this.clojureScript()).preload(interpreted)));
    // Add and remove concurrently: a document that starts while both versions are registered runs the old one.
    [this.#registered] = await Promise.all([
      Promise.all(sources.map((content) => this.context.addInitScript({ content }))),
      ...this.#registered.map((registration) => registration.dispose()),
    ]);
    this.#fingerprint = fingerprint;
  }
}
