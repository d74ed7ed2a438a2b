import type { Opened } from '@szkrabok/runtime/owner';
import { once } from 'es-toolkit';
import { BUDGETS } from '../base/budgets.ts';
import { logFailure, reasonOf } from '../base/errors.ts';
import { within } from '../base/waiting.ts';
import { type Policy, refusal, restricts, restrictsOrigins } from '../guards/origins.ts';
import { isViewAddress, VIEW_PATH, VIEW_REFUSAL } from '../guards/view-address.ts';
import type { OpenTab, TabList, TabUser } from '../tab/open-tab.ts';
import { isWrite, type PausedRequest } from '../traffic/is-write.ts';
import { asideOf, type SentWrite } from '../traffic/writes.ts';
import { Interceptor, type Pattern, type Paused } from './interceptor.ts';
import { RestrictedTargets, type SocketRequest } from './restricted-targets.ts';
import { originsIn, type Sender, Senders } from './senders.ts';

/** A write that has not left yet. A WebSocket's connection is one too, with the method `WS`. */
export interface HeldWrite
  extends PausedRequest, Sender, Pick<Paused, 'isDocument' | 'isBeacon' | 'networkId' | 'secure'> {
  aside: SentWrite['aside'];
}

/** Says whether the write may leave. `byPolicy` gives the policy's answer, for which the person may have to be asked. */
export type WriteGuard = (write: HeldWrite, byPolicy: () => Promise<boolean>) => Promise<boolean>;

/** Other kinds of request, such as images, are writes only with a token in their address. */
const WRITES: Pattern[] = [
  ...(['Document', 'XHR', 'Fetch', 'Ping'] as const).map((resourceType) => ({ urlPattern: 'http*', resourceType })),
  ...['nonce=', 'csrf', 'xsrf', '_token=', 'sesskey=', 'form_key='].map((name) => ({
    urlPattern: `http*\\?*${name}*`,
  })),
];

/** Holds the requests of agents' tabs to their policy. */
export class RequestGate {
  readonly senders: Senders;
  /** Decides about each write of a tab whose policy does not allow them all. */
  judge: (write: HeldWrite) => Promise<boolean> = async () => false;
  /** Hears of each request that is stopped. `why` is missing if that was for being a write. */
  onStopped: (networkId: string | undefined, why?: string) => void = () => undefined;
  /** The target ids of the windows in which szkrabok itself shows the live view. */
  readonly viewWindows = new Set<string>();
  private readonly interceptor: Interceptor;
  private readonly guards = new Map<WriteGuard, TabUser>();
  private readonly checks = { origins: false, writes: false, views: false };
  private targets: Promise<RestrictedTargets> | undefined;
  /** The documents and workers that have been allowed a socket, and the terms under which. */
  private readonly sockets = new Map<SocketRequest, { tab: OpenTab; terms: string }>();

  constructor(
    private readonly browser: TabList,
    private readonly launched: Opened,
  ) {
    this.senders = new Senders(browser);
    this.interceptor = new Interceptor(launched.browser, (paused) => this.answer(paused));
  }

  private intercept(): Promise<void> {
    const { origins, writes, views } = this.checks;
    const patterns = [
      ...(views ? [{ urlPattern: `http://*${VIEW_PATH}*` }] : []),
      ...(writes || this.guards.size > 0 ? WRITES : []),
    ];
    return this.interceptor.intercept(origins ? [{ urlPattern: 'http*' }] : patterns);
  }

  /** Begins to look at the requests that the policy may forbid. */
  async enable(policy: Policy): Promise<void> {
    if (!restricts(policy)) return;
    this.checks.origins ||= restrictsOrigins(policy);
    this.checks.writes ||= policy.writes !== 'allow';
    await this.intercept();
    await (this.targets ??= RestrictedTargets.start(this.browser.cdpEndpoint, (socket) => this.answerSocket(socket)));
  }

  /** Resolves when the policy of the tab's client holds for all that runs in the tab. */
  async restrict(tab: OpenTab): Promise<void> {
    if (!tab.policy || !restricts(tab.policy)) return;
    const asked = [...this.sockets].filter(([, each]) => each.tab === tab && each.terms !== termsOf(tab));
    await tab.cdp();
    for (const [socket] of asked) this.sockets.delete(socket);
    const forgotten = Promise.allSettled(asked.map(([socket]) => socket.forget()));
    // A page that hangs runs no script either, and takes the commands before any later one.
    await within(
      BUDGETS.optional,
      Promise.all([this.ready(tab.targetId ?? '', tab.policy, originsIn(tab)), forgotten]),
    );
  }

  /** As `restrict`, for a tab that a client's program or click has just opened. */
  async assign(targetId: string, user: TabUser): Promise<void> {
    this.senders.assign(targetId, user);
    if (user.policy && restricts(user.policy)) await within(BUDGETS.optional, this.ready(targetId, user.policy));
  }

  private async ready(targetId: string, policy: Policy, origins?: string[]): Promise<void> {
    // A tab that is reopened after a crash loads before there is a gate.
    if (policy.writes !== 'allow') this.launched.neverReopened?.add(targetId);
    await (await this.targets)?.restrict(targetId, origins);
  }

  /** Keeps every page and worker of the browser from reaching a live view, whoever's tab it is. */
  blockViews(): Promise<void> {
    this.checks.views = true;
    return this.intercept();
  }

  /** Asks the guard about each write of the client's tab and of its popups, from the next page on. */
  async guardWrites(user: TabUser, guard: WriteGuard): Promise<Disposable> {
    this.guards.set(guard, user);
    await this.intercept();
    return {
      [Symbol.dispose]: () => {
        this.guards.delete(guard);
        // Another guard often follows at once.
        setTimeout(() => void this.intercept().catch(logFailure), BUDGETS.alive).unref();
      },
    };
  }

  private async mayLeave(write: HeldWrite): Promise<boolean> {
    const { tab, user, method, isGuess } = write;
    const byPolicy = once(
      async () => (user?.policy?.writes ?? 'allow') === 'allow' || tab?.isPersons === true || this.judge(write),
    );
    for (const [guard, { current }] of method === 'WS' || isGuess ? [] : this.guards)
      if (current && (current === tab || current === tab?.opener) && !(await guard(write, byPolicy))) return false;
    return byPolicy();
  }

  /** Why the request's origin is forbidden, if it is. The sender is traced only if some client forbids it. */
  private async blocked(url: string, sender: () => Promise<Sender>): Promise<string | undefined> {
    const under = (user: TabUser | undefined): string | undefined => user?.policy && refusal(user.policy, url);
    if (this.checks.views && isViewAddress(URL.parse(url))) return VIEW_REFUSAL;
    if (![...this.senders.users].some(under)) return undefined;
    const { user, isGuess } = await sender();
    // A request that cannot be traced to a tab, such as a service worker's own, is held to the policy of every client that is there.
    return (isGuess ? [...this.browser.members] : [user]).map(under).find(Boolean);
  }

  private async decide(paused: Paused): Promise<unknown> {
    const { request, frameId, isDocument, isBeacon, networkId, secure } = paused;
    if (this.viewWindows.has(frameId)) return paused.send();
    const opener = isDocument && this.targets ? await this.senders.findOpener(frameId, request.url) : undefined;
    if (opener?.user) void this.assign(frameId, opener.user).catch(logFailure);
    const sender = once(() => this.senders.trace(frameId, request));
    const why = await this.blocked(request.url, sender);
    const isLookedAt = (this.checks.writes || this.guards.size > 0) && isWrite(request);
    if (!why && !isLookedAt) return paused.send();
    const { tab, isPopup } = await sender();
    const isTop = isDocument && tab?.targetId === frameId;
    if (why) {
      if (tab && isTop) tab.traffic.blocked = why;
      else if (tab && isDocument && isPopup) tab.traffic.blockedPopup = why;
      const what = isTop ? 'navigation' : !isDocument ? 'request' : isPopup ? 'popup' : 'frame';
      tab?.notify(`Blocked a ${what}: ${why}`, { minor: !isDocument });
    } else {
      const aside = asideOf(request, tab?.page.url() ?? '', isDocument);
      if (await this.mayLeave({ ...request, ...(await sender()), isDocument, isBeacon, networkId, secure, aside }))
        return paused.send();
    }
    this.onStopped(networkId, why);
    // An aborted navigation leaves the page as it was, where any other failure would replace it with an error page.
    await paused.fail(isTop || !why ? 'Aborted' : 'BlockedByClient');
    if (isDocument && isPopup && tab) await this.browser.cdp.send('Target.closeTarget', { targetId: frameId });
  }

  /** A paused request that gets no answer hangs for good. */
  private answer(paused: Paused): void {
    const failFor = async (error: unknown): Promise<void> => {
      // This throws for a request that has ended meanwhile, of which there is nothing to tell.
      await paused.fail('BlockedByClient');
      const text = `Blocked a request to ${URL.parse(paused.request.url)?.origin}, as [policy] could not be checked: ${reasonOf(error)}`;
      for (const member of this.browser.members) member.notices.add(text, { topic: 'policy fault' });
    };
    this.decide(paused).catch(failFor).catch(logFailure);
  }

  private async decideSocket(socket: SocketRequest): Promise<boolean> {
    const request = { method: 'WS', url: socket.url, headers: {} };
    const sender = await this.senders.trace(socket.targetId, request);
    const { tab } = sender;
    const why = await this.blocked(socket.url, async () => sender);
    if (why) tab?.notify(`Blocked a WebSocket: ${why}`, { minor: true });
    // A socket that gets no answer never connects, so there is nothing to secure.
    const held = {
      isDocument: false,
      isBeacon: false,
      networkId: undefined,
      aside: undefined,
      secure: async () => undefined,
    };
    const isAllowed = !why && (await this.mayLeave({ ...request, ...sender, ...held }));
    if (isAllowed && tab) this.sockets.set(socket, { tab, terms: termsOf(tab) });
    for (const [each, { tab: its }] of this.sockets) if (its.page.isClosed()) this.sockets.delete(each);
    return isAllowed;
  }

  private answerSocket(socket: SocketRequest): void {
    this.decideSocket(socket)
      .then(socket.answer, () => socket.answer(false))
      .catch(logFailure);
  }
}

/** What a socket's permission rests on. It ends when that changes, as when the person hands the tab back. */
const termsOf = ({ isPersons, policy }: OpenTab): string =>
  JSON.stringify([isPersons, policy?.writes, policy?.own.writes, policy?.allow, policy?.deny]);
