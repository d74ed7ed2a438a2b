import type { Cdp } from './client.ts';

const TABS_ONLY = [{ type: 'page' }];

const canReopen = (url: string): boolean => /^(https?|file):/.test(url);

/** A browser's tabs and their addresses, kept up to date. */
export class OpenTabs {
  readonly #urls = new Map<string, string>();
  readonly #destinations = new Map<string, string>();
  readonly #firstIds = new Map<string, string>();

  /** The target ids of tabs that must not be reopened. */
  readonly excluded = new Set<string>();

  private constructor(private readonly cdp: Cdp) {}

  static async watch(cdp: Cdp): Promise<OpenTabs> {
    const tabs = new OpenTabs(cdp);
    for (const event of ['Target.targetCreated', 'Target.targetInfoChanged'] as const) {
      cdp.on(event, ({ targetInfo }) => targetInfo.subtype ?? tabs.#note(targetInfo.targetId, targetInfo.url));
    }
    cdp.on('Target.targetDestroyed', ({ targetId }) => tabs.#urls.delete(targetId));
    await cdp.send('Target.setDiscoverTargets', { discover: true, filter: TABS_ONLY });
    return tabs;
  }

  #note(targetId: string, url: string): void {
    this.#urls.set(targetId, url);
    if (canReopen(url)) this.#destinations.delete(targetId);
  }

  /** Target ids, oldest first. */
  get ids(): string[] {
    return [...this.#urls.keys()];
  }

  /** The tabs that can be reopened, each with its original target id. */
  get reopenable(): { id: string; url: string }[] {
    return [...this.#urls]
      .filter(([target]) => !this.excluded.has(target))
      .map(([target, url]) => ({
        id: this.#firstIds.get(target) ?? target,
        url: this.#destinations.get(target) ?? url,
      }))
      .filter(({ url }) => canReopen(url));
  }

  /** Records `url` for a tab that is still loading it. Chromium reports the tab as blank until the site responds. */
  expect(targetId: string, url: string, firstId = targetId): void {
    this.#firstIds.set(targetId, firstId);
    this.#destinations.set(targetId, url);
  }

  /** Chromium announces a new address some tens of milliseconds after the page has it. */
  async catchUp(): Promise<void> {
    const { targetInfos } = await this.cdp.send('Target.getTargets', { filter: TABS_ONLY });
    for (const { targetId, url } of targetInfos) if (this.#urls.has(targetId)) this.#note(targetId, url);
  }
}
