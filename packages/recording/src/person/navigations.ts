/** Tells the address bar and the browser's own buttons from what a page does by itself, which a spec need not repeat. */
import { setTimeout as sleep } from 'node:timers/promises';
import { BUDGETS, logFailure, until } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';

/** The page and the browser each tell of a navigation that the page began, in either order. */
const ORDER_MS = 150;
const TRAVERSAL = 'traversal';
const REMEMBERED_MS = 30_000;

/** Whether a spec can open the address. */
export const canGoTo = (url: string): boolean => /^(https?|file):/.test(url);

export type Navigation = { kind: 'goto'; url: string } | { kind: 'goBack' | 'goForward' | 'reload' };

interface TabHistory {
  currentIndex: number;
  entries: { url: string }[];
}

/** A new page may report its navigation before the browser has made it the active one. Until then this command fails. */
async function historyOf(cdp: CDPSession): Promise<TabHistory> {
  const ask = (isLast: boolean): Promise<TabHistory | undefined> =>
    cdp.send('Page.getNavigationHistory').catch((error: unknown) => {
      if (isLast || !String(error).includes('Not attached to an active page')) throw error;
      return undefined;
    });
  return (await until(BUDGETS.optional, ask)) as TabHistory;
}

export class Navigations {
  private requested: { url: string; at: number }[] = [];
  private history: TabHistory = { currentIndex: 0, entries: [] };

  /** `started` gets each navigation of the top frame, which turns out undefined if the page began it. */
  follow(cdp: CDPSession, topFrameId: string, started: (byPerson: Promise<Navigation | undefined>) => void): void {
    const readHistory = (): void => void historyOf(cdp).then((history) => (this.history = history), logFailure);
    readHistory();
    cdp.on('Page.frameNavigated', readHistory).on('Page.navigatedWithinDocument', readHistory);
    cdp.on('Page.frameRequestedNavigation', ({ frameId, url }) => frameId === topFrameId && this.noteRequest(url));
    cdp.on('Page.frameStartedNavigating', ({ frameId, url, navigationType }) => {
      if (frameId === topFrameId) started(this.judge(url, navigationType));
    });
  }

  noteRequest(url = TRAVERSAL): void {
    const at = performance.now();
    this.requested = [...this.requested.filter((each) => at - each.at < REMEMBERED_MS), { url, at }];
  }

  private async judge(url: string, type: string): Promise<Navigation | undefined> {
    const { currentIndex, entries } = this.history;
    const isTraversal = /^(history|restore)/.test(type);
    const began = performance.now();
    await sleep(ORDER_MS);
    const request = this.requested.findIndex((each) =>
      isTraversal ? each.url === TRAVERSAL && began - each.at < 1_000 : each.url === url,
    );
    if (request >= 0) return void this.requested.splice(0, request + 1);
    if (type.startsWith('reload')) return { kind: 'reload' };
    if (isTraversal && entries[currentIndex - 1]?.url === url) return { kind: 'goBack' };
    if (isTraversal && entries[currentIndex + 1]?.url === url) return { kind: 'goForward' };
    return canGoTo(url) ? { kind: 'goto', url } : undefined;
  }
}
