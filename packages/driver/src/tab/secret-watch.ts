import type { BrowserContext, Page } from 'playwright-core';
import type { Masker } from '../guards/masker.ts';
import { TabSecrets } from './tab-secrets.ts';

/** Learns the passwords, codes and tokens of every tab of a browser, whoever drives it. */
export class SecretWatch {
  /** When someone other than a client last typed a password or a code, as `performance.now()` has it. */
  typedAt = -Infinity;
  private readonly tabs = new WeakMap<Page, TabSecrets>();

  constructor(
    context: BrowserContext,
    readonly masker: Masker,
  ) {
    context.on('page', (page) => this.of(page));
    for (const page of context.pages()) this.of(page);
  }

  of(page: Page): TabSecrets {
    const tab = this.tabs.get(page) ?? new TabSecrets(page, this.masker, () => (this.typedAt = performance.now()));
    this.tabs.set(page, tab);
    return tab;
  }
}
