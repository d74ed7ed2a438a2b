/** Follows a tab's requests: for the journal where no write is held, and else for what becomes of those that are. */
import { asideOf, isWrite, logFailure, type SharedTab, type TabFeature } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';
import type { BrowserGuard } from './browser-guard.ts';
import type { Causes } from './causes.ts';

export class TabWrites implements TabFeature {
  /** The ids of the writes that the page has begun, and that the policy has yet to see. */
  readonly unjudged = new Set<string | undefined>();

  constructor(
    private readonly tab: SharedTab,
    private readonly guard: BrowserGuard,
    private readonly causes: Causes,
  ) {
    tab.page.on('close', () =>
      guard.approvals.withdraw((held) => held.tab === tab, 'its tab was closed before the person answered'),
    );
  }

  follow(cdp: CDPSession): void {
    const { tab, guard, causes } = this;
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== tab.targetId) return;
      causes.navigated(tab);
      guard.approvals.withdraw((held) => held.tab === tab, 'its page was left before the person answered');
    });
    this.followFrame(cdp);
  }

  followFrame(cdp: CDPSession): void {
    const { tab, guard, unjudged } = this;
    cdp.on('Network.requestWillBeSent', ({ requestId, request, type, documentURL, redirectResponse }) => {
      if (redirectResponse) return guard.entries.answered(requestId, redirectResponse.status);
      const { user } = tab.browser.gate.senders.of(tab);
      if (!user || tab.isPersons || !/^(Document|XHR|Fetch|Ping)$/.test(type ?? '') || !isWrite(request)) return;
      if (user.policy?.writes !== 'allow') return void unjudged.add(requestId);
      if (tab.isUsedByPerson || !request.url.startsWith('http')) return;
      const isDocument = type === 'Document';
      guard
        .note({ ...request, tab, user, isDocument, aside: asideOf(request, documentURL, isDocument) }, requestId)
        .catch(logFailure);
    });
    cdp.on('Network.responseReceived', ({ requestId, response }) => {
      unjudged.delete(requestId);
      guard.entries.answered(requestId, response.status);
    });
    cdp.on('Network.loadingFailed', ({ requestId }) => {
      unjudged.delete(requestId);
      guard.approvals.withdraw(
        (held) => held.networkId === requestId,
        'the page gave it up before the person answered',
      );
    });
  }
}
