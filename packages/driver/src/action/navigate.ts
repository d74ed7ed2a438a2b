import { unescape } from 'node:querystring';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { shorten } from '../base/cap.ts';
import { hasCode, isTimeoutError, reasonOf, unlessGone } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import type { Call } from '../client/call.ts';
import type { Plan } from '../client/plan.ts';
import { Tab } from '../client/tab.ts';
import type { Result } from '../lines/result.ts';
import type { Action } from '../steps/action.ts';
import { hasAdvice, loadFailure } from '../traffic/load-failure.ts';
import { LOGIN_ADDRESS } from '../traffic/login-address.ts';
import { execute } from './execute.ts';
import { showsLogin } from './logged-out.ts';

const OPENABLE = new Set(['http:', 'https:', 'file:', 'data:', 'about:']);

/** A path, a query, or a file whose ending is that of a page and of no domain. */
const RELATIVE = /^(\.{0,2}\/|[?#]|[\w-]+\.(php|html?|aspx?|jsp)([/?#]|$))/;

/** The address as a browser's address bar would take it. Replies shorten addresses to paths, which are taken from `current`. */
export function toUrl(typed: string, current = ''): string {
  const isRelative = RELATIVE.test(typed.trim()) && current.startsWith('http');
  const text = (isRelative && URL.parse(typed.trim(), current)?.href) || typed.trim();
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

async function stopLoading({ shared }: Tab): Promise<void> {
  if (shared.traffic.navigation) await (await shared.cdp()).send('Page.stopLoading').catch(unlessGone);
}

async function answers(tab: Tab): Promise<boolean> {
  const asked = (await tab.cdp()).send('Runtime.evaluate', { expression: '0' });
  return (await within(tab.budgets.alive, asked).catch(unlessGone)) !== LATE;
}

/** The tab, made fit to navigate; or a new one in its place, if it has crashed or cannot be stopped. */
async function revive(tab: Tab): Promise<Tab> {
  const { shared } = tab;
  await shared.dialogs?.abandon();
  shared.refuseIfDialog();
  if (!shared.crashed) {
    await stopLoading(tab);
    if (await answers(tab)) return tab;
    shared.refuseIfDialog();
  }
  const member = await tab.call.member();
  const fresh = member.choose(await tab.browser.newTab());
  await within(tab.budgets.browser, tab.page.close()).catch(unlessGone);
  member.notices.add(`The tab had ${shared.crashed ? 'crashed' : 'stopped answering'}, so a new one replaces it.`, {
    leads: true,
  });
  return new Tab(fresh, tab.call);
}

interface NavigationOptions {
  waitUntil: 'commit';
  timeout: number;
  signal: AbortSignal;
}

/** Plans one of Playwright's navigations. */
function travel(tab: Tab, where: string, go: (options: NavigationOptions) => Promise<unknown>): Plan {
  const { shared, browser, call, budgets } = tab;
  return {
    unwatched: true,
    passive: true,
    async run() {
      const downloads = browser.downloads.count;
      try {
        await shared.answered(go({ waitUntil: 'commit', timeout: budgets.navigation, signal: call.signal }), Infinity);
      } catch (error) {
        const reason = reasonOf(error);
        // The page's own redirect, or a file in place of a page, is an outcome and no failure.
        if (
          /Download is starting|interrupted by another navigation|ERR_HTTP_RESPONSE_CODE_FAILURE/.test(reason) ||
          browser.downloads.count > downloads
        )
          return;
        if (hasCode(error, 'dialog_open', 'crashed', 'tab_closed')) throw error;
        if (shared.clock.isStopped && isTimeoutError(error)) return;
        if (shared.traffic.navigation && isTimeoutError(error)) {
          throw new SzkrabokError(
            'loading',
            `${where} has not answered in ${budgets.navigation / 1000} s. The tab keeps waiting: use nav_wait, or nav_goto to go elsewhere.`,
          );
        }
        await stopLoading(tab);
        call.client.notices.drop('navigation');
        if (shared.traffic.blocked)
          throw new SzkrabokError('denied', `${where} leads to a blocked address: ${shared.traffic.blocked}`);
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
  };
}

export async function planGoto(tab: Tab, action: Action<'goto'>): Promise<Plan | Result> {
  const { masker } = tab.browser;
  const url = masker.addresses.resolve(toUrl(action.url, tab.page.url()));
  tab.call.checkUrl(url);
  masker.add(unescape(URL.parse(url)?.password ?? ''));
  masker.noteAddress(url);
  const revived = await revive(tab);
  if (revived !== tab) return execute(revived, action);
  return {
    ...travel(tab, shorten(url, 200), (options) => tab.page.goto(url, options)),
    async finish(result) {
      tab.record({ kind: 'goto', url });
      if (LOGIN_ADDRESS.test(url) || !(await showsLogin(tab))) return result;
      tab.client.notices.add('You are not logged in: the site shows its login page.', { topic: 'login', isNews: true });
      return { ...result, data: { ...result.data, loggedOut: true } };
    },
  };
}

/** Plans a return to an address in the tab's own history. A replacement tab has no history, so it loads the address. */
async function revisit(tab: Tab, url: string, kind: 'goBack' | 'goForward' | 'reload'): Promise<Plan | Result> {
  tab.call.checkUrl(url);
  const revived = await revive(tab);
  if (revived !== tab) return execute(revived, { kind: 'goto', url });
  tab.record({ kind });
  return travel(tab, url, (options) => tab.page[kind](options));
}

export const planReload = (tab: Tab): Promise<Plan | Result> => revisit(tab, tab.page.url(), 'reload');

export async function planTraverse(tab: Tab, { by }: Action<'traverse'>): Promise<Plan | Result> {
  const { currentIndex, entries } = await (await tab.cdp()).send('Page.getNavigationHistory');
  const entry = entries[currentIndex + by];
  if (!entry || (entry.url === 'about:blank' && currentIndex + by === 0))
    throw new SzkrabokError('no_history', `This tab has no ${by < 0 ? 'earlier' : 'later'} page. Use nav_goto.`);
  return revisit(tab, entry.url, by < 0 ? 'goBack' : 'goForward');
}

/** Takes the caller's tab to `url`, once the calls before it on that tab are done. */
export async function goto(call: Call, url: string): Promise<Result> {
  const tab = await call.tab('navigate');
  return tab.shared.inTurn(call.signal, () => execute(tab, { kind: 'goto', url }));
}
