import { type Session, targetIdOf } from '@szkrabok/driver';
import type { Page } from 'playwright-core';
import type { View } from '../page/wire.ts';
import { closeToolbar, liveListeners } from '../store/conversation.ts';
import type { Stored } from '../store/format.ts';
import { browserIdOf, tryHosting } from '../store/hosting.ts';
import { Store } from '../store/store.ts';
import { TabToolbar } from './tab-toolbar.ts';

const RECHECK_MS = 1000;

type Request = NonNullable<Stored['toolbar']>;

function viewOf(state: Stored): View {
  const chat = state.chat.map((line) => ({ ...line, waiting: state.outbox.some(({ id }) => id === line.id) }));
  return { notes: state.notes, level: state.level, chat, listening: liveListeners(state).length > 0 };
}

/**
 * Keeps the browser's toolbar as the profile's file asks. Every process with the profile open has one of these,
 * and the one that holds the lock does the work. When that process goes, another takes over.
 */
export class Host {
  readonly #session: Session;
  readonly #store: Store;
  readonly #toolbars = new Map<Page, TabToolbar>();
  #release: (() => Promise<void>) | undefined;
  #seen: { answer?: string; tabless?: string; since: number } = { since: 0 };
  #syncing = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #over = false;

  constructor(session: Session) {
    this.#session = session;
    this.#store = new Store(session.paths.folder);
    void session.closed.then(() => {
      this.#over = true;
      this.wake();
    });
  }

  wake(): void {
    // The file is damaged or a tab closed midway. The next call reports the first, and the next round mends the second.
    this.#syncing = this.#syncing.then(() => this.#sync()).catch(() => undefined);
  }

  async #sync(): Promise<void> {
    clearTimeout(this.#timer);
    const state = this.#over ? undefined : await this.#store.read();
    if (state?.toolbar?.browser !== browserIdOf(this.#session)) return this.#resign();
    this.#timer = setTimeout(() => this.wake(), RECHECK_MS).unref();
    if (!(await this.#isElected())) return this.#resign();

    const pages = await this.#pagesOf(state.toolbar);
    const view = viewOf(state);
    for (const [page, toolbar] of this.#toolbars) {
      if (pages.includes(page)) continue;
      this.#toolbars.delete(page);
      await toolbar.close();
    }
    for (const page of pages) (this.#toolbars.get(page) ?? this.#open(page, state.toolbar.key, view)).show(view);
    await this.#react(state, state.toolbar);
  }

  async #isElected(): Promise<boolean> {
    this.#release ??= await tryHosting(this.#store, () => {
      this.#release = undefined;
      this.wake();
    });
    return this.#release !== undefined;
  }

  async #pagesOf({ tabs }: Request): Promise<Page[]> {
    const pages = this.#session.context.pages();
    const ids = await Promise.all(pages.map(targetIdOf));
    return pages.filter((_page, index) => tabs.includes(ids[index] as string));
  }

  /** A new request switches picking on, a new answer opens the chat, and closing the last tab cancels. */
  async #react(state: Stored, request: Request): Promise<void> {
    const answer = state.chat.findLast(({ from }) => from !== 'person')?.id;
    const tabless = this.#toolbars.size === 0 ? request.id : undefined;
    for (const toolbar of this.#toolbars.values()) {
      if (!request.shown) toolbar.set({ tool: 'element', hidden: false });
      if (answer && answer !== this.#seen.answer) toolbar.set({ chatOpen: true, hidden: false });
    }
    // A browser that is crashing loses its tabs first, so they must have been missing for a while.
    const since = tabless && tabless === this.#seen.tabless ? this.#seen.since : Date.now();
    this.#seen = { answer, tabless, since };
    const abandoned = Date.now() - since > RECHECK_MS;
    if (!abandoned && (request.shown || tabless)) return;
    await this.#store.update((now) => {
      if (now.toolbar?.id !== request.id) return;
      if (abandoned) closeToolbar(now, 'person');
      else now.toolbar.shown = true;
    });
  }

  #open(page: Page, retire: string, view: View): TabToolbar {
    const toolbar = new TabToolbar(page, this.#store, retire, view);
    this.#toolbars.set(page, toolbar);
    return toolbar;
  }

  async #resign(): Promise<void> {
    const [toolbars, release] = [[...this.#toolbars.values()], this.#release];
    this.#toolbars.clear();
    this.#release = undefined;
    await Promise.all(toolbars.map((toolbar) => toolbar.close()));
    await release?.();
  }
}
