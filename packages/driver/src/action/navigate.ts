import { unescape } from 'node:querystring';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { shorten } from '../base/cap.ts';
import { hasCode, reasonOf, unlessGone } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import { hasAdvice, loadFailure } from '../browser/load-failure.ts';
import type { Call } from '../client/call.ts';
import type { Result } from '../client/operation.ts';
import { Tab } from '../client/tab.ts';
import { literal } from '../client/trail.ts';
import { promptsOf } from '../prompts/prompts-of.ts';
import { observe } from './observe.ts';

const COMMIT_MS = 15_000;
const ALIVE_MS = 1_000;
const OPENABLE = new Set(['http:', 'https:', 'file:', 'data:', 'about:']);

/** The address as a browser's address bar would take it. */
export function toUrl(typed: string): string {
  const text = typed.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(\/|$))/i.test(text);
  const local = /^(localhost|[\w.-]+\.localhost|[\d.]+|\[[\da-f:]+\])(:\d+)?([/?#]|$)/i.test(text);
  const url =
    hasScheme || /^[\w[][^\s/]*(\/|$)/.test(text)
      ? URL.parse(hasScheme ? text : `${local ? 'http' : 'https'}://${text}`)
      : null;
  if (!url)
    throw new SzkrabokError(
      'usage',
      `${JSON.stringify(shorten(typed, 100))} is no URL. Give a whole one, such as https://example.com/page.`,
    );
  if (!OPENABLE.has(url.protocol) || (url.protocol === 'about:' && url.pathname !== 'blank')) {
    throw new SzkrabokError(
      'denied',
      `${url.protocol} URLs cannot be opened. Use http: or https:${url.protocol === 'javascript:' ? ', or extract_evaluate to run code' : ''}.`,
    );
  }
  return url.href;
}

async function answers(tab: Tab): Promise<boolean> {
  const cdp = await tab.cdp();
  return (await within(ALIVE_MS, cdp.send('Runtime.evaluate', { expression: '0' })).catch(unlessGone)) !== LATE;
}

/** The tab, made fit to navigate; or a new one in its place, if it has crashed or cannot be stopped. */
export async function revive(tab: Tab): Promise<Tab> {
  const { shared } = tab;
  await promptsOf(shared).abandon();
  shared.refuseIfDialog();
  if (!shared.crashed) {
    if (shared.traffic.navigation) await (await shared.cdp()).send('Page.stopLoading').catch(unlessGone);
    if (await answers(tab)) return tab;
    shared.refuseIfDialog();
  }
  const seat = await tab.call.seat();
  const fresh = seat.choose(await tab.session.newTab());
  await within(3_000, tab.page.close()).catch(unlessGone);
  seat.notices.add(`The tab had ${shared.crashed ? 'crashed' : 'stopped answering'}, so a new one replaces it.`, {
    leads: true,
  });
  return new Tab(fresh, tab.call);
}

export interface Leaving {
  waitUntil: 'commit';
  timeout: number;
  signal: AbortSignal;
}

/** Runs one of Playwright's navigations, and replies with the page that it leads to. */
export function travel(tab: Tab, where: string, go: (options: Leaving) => Promise<unknown>): Promise<Result> {
  const { shared, session, call } = tab;
  return observe(
    tab,
    async () => {
      const downloads = session.downloads.count;
      try {
        await shared.answered(go({ waitUntil: 'commit', timeout: COMMIT_MS, signal: call.signal }), Infinity);
      } catch (error) {
        const reason = reasonOf(error);
        // The page's own redirect, or a file in place of a page, is an outcome and no failure.
        if (
          /Download is starting|interrupted by another navigation|ERR_HTTP_RESPONSE_CODE_FAILURE/.test(reason) ||
          session.downloads.count > downloads
        )
          return;
        if (hasCode(error, 'dialog_open', 'crashed', 'tab_closed')) throw error;
        if (shared.traffic.navigation && error instanceof Error && error.name === 'TimeoutError') {
          throw new SzkrabokError(
            'loading',
            `${where} has not answered in ${COMMIT_MS / 1000} s. The tab keeps waiting: use nav_wait, or nav_goto to go elsewhere.`,
          );
        }
        if (shared.traffic.navigation) await (await shared.cdp()).send('Page.stopLoading').catch(unlessGone);
        call.client.notices.drop('navigation');
        if (shared.blocked) throw new SzkrabokError('denied', `${where} leads to a blocked address: ${shared.blocked}`);
        if (error instanceof SzkrabokError) throw error;
        const cause = /net::\w+/.exec(reason)?.[0] ?? reason;
        // After a redirect, the address that failed is not the one that was asked for.
        const advised = [shared.traffic.failure, loadFailure(where, cause)].find(hasAdvice);
        throw new SzkrabokError(
          'navigation_failed',
          advised ?? `${where} could not be loaded: ${cause}. Check the address, and that its server is running.`,
        );
      }
    },
    { unwatched: true },
  );
}

export async function navigate(given: Tab, typed: string): Promise<Result> {
  const { masker } = given.session;
  const url = masker.addresses.resolve(toUrl(typed));
  given.call.checkUrl(url);
  masker.add(unescape(URL.parse(url)?.password ?? ''));
  masker.noteAddress(url);
  const tab = await revive(given);
  const result = await travel(tab, shorten(url, 200), (options) => tab.page.goto(url, options));
  const { trail } = tab.client;
  trail?.add(tab, `await ${trail.page(tab, true)}.goto(${literal(url)});`);
  return result;
}

/** Takes the caller's tab to `url`, once the calls before it on that tab are done. */
export async function goto(call: Call, url: string): Promise<Result> {
  const tab = await call.tab('navigate');
  return tab.shared.inTurn(call.signal, () => navigate(tab, url));
}
