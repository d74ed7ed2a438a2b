import { type SharedTab, SzkrabokError } from '@szkrabok/driver';
import { type Library, UserscriptStore } from '@szkrabok/userscripts';
import { TabRepl } from './tab-repl.ts';

export interface WorkplaceOptions {
  /** Called at start-up, and again whenever the chosen tab has closed. */
  chooseTab(): Promise<SharedTab>;
  /** Lets `epupp.fs` change userscripts. */
  allowWrite?: boolean;
}

/** The tab that a server's editors work in. */
export class Workplace {
  current: TabRepl;
  private readonly libraries = new Set<Library>();
  private moved: string | undefined;

  constructor(
    tab: SharedTab,
    private readonly options: WorkplaceOptions,
  ) {
    this.current = this.replIn(tab);
  }

  /** Picks a new tab if the old one closed, as after a browser restart. Throws once if the new tab has a different URL. */
  async forEvaluation(): Promise<TabRepl> {
    const { tab } = this.current;
    if (tab.page.isClosed()) {
      const next = await this.options.chooseTab();
      if (this.current.tab === tab) {
        this.current = this.replIn(next);
        this.moved =
          next.page.url() === tab.page.url()
            ? undefined
            : `The REPL's tab was closed, so nothing was evaluated. It is now in ${next.page.url()}`;
      }
    }
    const moved = this.moved;
    this.moved = undefined;
    if (moved) throw new SzkrabokError('not_found', moved);
    return this.current;
  }

  private replIn(tab: SharedTab): TabRepl {
    const store = new UserscriptStore(tab.browser.paths.folder);
    return new TabRepl(tab, { store, allowWrite: this.options.allowWrite ?? false, libraries: this.libraries });
  }
}
