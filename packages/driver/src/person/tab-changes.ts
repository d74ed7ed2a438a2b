import { shorten } from '../base/cap.ts';
import type { SharedBrowser } from '../browser/shared-browser.ts';
import type { SharedTab } from '../browser/shared-tab.ts';

/** Which tabs are opened, closed or taken elsewhere from now until `end`. */
export class TabChanges {
  private readonly before: Map<SharedTab, string>;
  private readonly seen = new Set<SharedTab>();
  readonly end: () => void;

  constructor(private readonly browser: SharedBrowser) {
    this.before = new Map(browser.tabs().map((tab) => [tab, tab.page.url()]));
    this.end = browser.onTab((tab) => this.seen.add(tab));
  }

  /** A sentence about the person, or nothing if no tab that `counts` has changed. */
  told(counts: (tab: SharedTab) => boolean = () => true): string | undefined {
    const address = (url: string): string => shorten(this.browser.masker.text(url), 100);
    const changes = [...this.seen].filter(counts).flatMap((tab) => {
      const [was, now] = [this.before.get(tab), tab.page.url()];
      if (tab.page.isClosed() && was !== undefined) return `closed the tab at ${address(was)}`;
      if (tab.page.isClosed()) return tab.isBlank ? [] : `used a new tab at ${address(now)} and closed it`;
      if (was === undefined) return `opened tab ${tab.number} at ${address(now)}`;
      return was === now ? [] : `took tab ${tab.number} to ${address(now)}`;
    });
    return changes.length > 0 ? `They ${changes.join(', ')}.` : undefined;
  }
}
