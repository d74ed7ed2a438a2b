import { logFailure } from '../base/errors.ts';
import type { OpenTab } from '../tab/open-tab.ts';
import { withoutQuery } from '../traffic/writes.ts';

const MOST_NAMED = 3;

/** The requests with a body that tabs have begun and no site has answered: what a crash would cut off. */
export class Uploads {
  private readonly unanswered = new WeakMap<OpenTab, Map<string, string>>();

  follow(tab: OpenTab): void {
    const urls = new Map<string, string>();
    this.unanswered.set(tab, urls);
    const ended = ({ requestId }: { requestId: string }): void => void urls.delete(requestId);
    tab.cdp().then((cdp) => {
      cdp.on('Network.requestWillBeSent', ({ requestId, type, request: { method, url } }) => {
        if (/^(GET|HEAD|OPTIONS)$/.test(method) || type === 'Ping') urls.delete(requestId);
        else urls.set(requestId, withoutQuery(url));
      });
      cdp.on('Network.responseReceived', ended).on('Network.loadingFailed', ended);
      cdp.on('Page.frameNavigated', ({ frame }) => frame.parentId ?? urls.clear());
    }, logFailure);
  }

  of(tab: OpenTab): string[] {
    return [...new Set(this.unanswered.get(tab)?.values())].slice(0, MOST_NAMED);
  }
}
