import type { SharedBrowser } from './shared-browser.ts';
import type { SharedTab } from './shared-tab.ts';

/** A client's tab, in a form that finds it again after the browser or the keeper has been replaced. */
export interface Bookmark {
  /** The target id that the tab first had. A tab that is reopened keeps it. */
  id: string;
  url: string;
  /** The tab's target id at the time. A stored bookmark may lack it. */
  target?: string;
  /** False if the client had only read the tab. */
  chosen?: boolean;
  /** The addresses to which the page was sending something. */
  uploads?: string[];
}

const idOf = ({ browser, targetId = '' }: SharedTab): string =>
  browser.reopened.find(({ target }) => target === targetId)?.id ?? targetId;

export function bookmarkOf(tab: SharedTab, chosen: boolean): Bookmark {
  return {
    id: idOf(tab),
    url: tab.page.url(),
    target: tab.targetId ?? '',
    chosen,
    uploads: tab.browser.uploads.of(tab),
  };
}

export async function findBookmarked(
  browser: SharedBrowser,
  { id, url, target }: Bookmark,
): Promise<SharedTab | undefined> {
  const tabs = browser.tabs();
  // A tab learns its target id when its CDP session attaches.
  await Promise.allSettled(tabs.map((tab) => tab.cdp()));
  const same = tabs.find((tab) => id !== '' && idOf(tab) === id);
  if (same) return same;
  // If either stored file lacks ids, the address decides, provided that no other tab had it.
  const [only, ...others] = browser.reopened.filter((tab) => tab.url === url && !(tab.id && target !== undefined));
  return only && others.length === 0 ? tabs.find((tab) => tab.targetId === only.target) : undefined;
}
