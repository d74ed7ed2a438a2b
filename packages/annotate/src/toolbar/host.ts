import { type SharedBrowser, targetIdOf } from '@szkrabok/driver';
import type { Page } from 'playwright-core';
import type { RichText, View } from '../page/wire.ts';
import type { Stored } from '../store/format.ts';
import type { Store, Toolbar } from '../store/store.ts';
import { richTextOf } from './rich-text.ts';
import { TabToolbar } from './tab-toolbar.ts';

const RECHECK_MS = 1000;

const hosts = new WeakMap<SharedBrowser, Host>();

export function hostIn(browser: SharedBrowser, store: Store): Host {
  const host = hosts.get(browser) ?? new Host(browser, store);
  hosts.set(browser, host);
  return host;
}

/** Keeps the toolbars in one browser's tabs in sync with the store. */
class Host {
  private readonly toolbars = new Map<Page, TabToolbar>();
  private seen: { answer?: string; tabless?: Toolbar; since: number } = { since: 0 };
  /** Each reply is parsed once. */
  private rich = new Map<string, RichText[]>();
  private syncing = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly browser: SharedBrowser,
    private readonly store: Store,
  ) {
    const sync = (): void => void this.sync();
    store.on('change', sync);
    void browser.closed.then(() => (store.off('change', sync), sync()));
  }

  sync(): Promise<void> {
    // Errors are ignored: the next call reports a damaged file, and the next sync handles a tab that closed midway.
    return (this.syncing = this.syncing.then(() => this.update()).catch(() => undefined));
  }

  private async update(): Promise<void> {
    clearTimeout(this.timer);
    const wanted = this.store.toolbar;
    if (wanted?.browser !== this.browser || !this.browser.isOpen) return this.keepOnly([]);
    this.timer = setTimeout(() => void this.sync(), RECHECK_MS).unref();

    const [state, pages] = await Promise.all([this.store.read(), this.pagesOf(wanted)]);
    const view = this.viewOf(state);
    await this.keepOnly(pages);
    for (const page of pages) {
      const toolbar = this.toolbars.get(page) ?? new TabToolbar(this.browser, page, this.store, wanted.key, view);
      this.toolbars.set(page, toolbar);
      toolbar.show(view);
    }
    await this.react(state, wanted);
  }

  private viewOf({ chat, outbox, notes, level }: Stored): View {
    const replies = chat.filter(({ from }) => from === 'agent');
    this.rich = new Map(replies.map(({ id, text }) => [id, this.rich.get(id) ?? richTextOf(text)]));
    const lines = chat.map((line) => ({
      ...line,
      waiting: outbox.some(({ id }) => id === line.id),
      rich: this.rich.get(line.id),
    }));
    const waiting = [...this.store.waiting.values()];
    const listening = waiting.includes(false) ? 'agent' : waiting.length > 0 ? 'command' : undefined;
    return { notes, level, chat: lines, listening };
  }

  private async pagesOf({ tabs }: Toolbar): Promise<Page[]> {
    const pages = this.browser.context.pages();
    const ids = await Promise.all(pages.map(targetIdOf));
    return pages.filter((_page, index) => tabs.includes(ids[index] as string));
  }

  /** A new request switches picking on, a new answer opens the chat, and closing the last tab cancels. */
  private async react(state: Stored, wanted: Toolbar): Promise<void> {
    const answer = state.chat.findLast(({ from }) => from !== 'person')?.id;
    const tabless = this.toolbars.size === 0 ? wanted : undefined;
    for (const toolbar of this.toolbars.values()) {
      if (!wanted.shown) toolbar.set({ tool: 'element', hidden: false });
      if (answer && answer !== this.seen.answer) toolbar.set({ chatOpen: true, hidden: false });
    }
    wanted.shown ||= !tabless;
    // A crashing browser loses its tabs first, so cancel only after the tabs have been missing for a while.
    const since = tabless && tabless === this.seen.tabless ? this.seen.since : Date.now();
    this.seen = { answer, tabless, since };
    if (Date.now() - since > RECHECK_MS && this.store.toolbar === wanted) await this.store.closeToolbar('person');
  }

  private async keepOnly(pages: Page[]): Promise<void> {
    const others = [...this.toolbars].filter(([page]) => !pages.includes(page));
    for (const [page] of others) this.toolbars.delete(page);
    await Promise.all(others.map(([, toolbar]) => toolbar.close()));
  }
}
