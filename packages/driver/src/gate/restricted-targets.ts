/** Readies the frames, popups and workers of restricted tabs, so that none of their requests or WebSockets passes unseen. */
import { randomBytes } from 'node:crypto';
import { type AttachedTarget, type Cdp, openCdp, prepareTargets } from '@szkrabok/runtime/owner';
import { logFailure } from '../base/errors.ts';
import type { SocketQuestion } from '../page/sockets/guard.ts';
import source from '../page/sockets/guard.ts?script';

const BINDING = `_${randomBytes(8).toString('hex')}`;
const SCRIPT = `${source}.guard(${JSON.stringify(BINDING)})`;
const GUARD = `globalThis[Symbol.for(${JSON.stringify(BINDING)})]`;

export interface SocketRequest {
  url: string;
  /** The id of the tab that asks, or of a worker that belongs to no tab. */
  targetId: string;
  answer(isAllowed: boolean): Promise<unknown>;
  /** Has the sockets of that document or worker asked about again. */
  forget(): Promise<unknown>;
}

interface Target extends AttachedTarget {
  sessionId: string;
  /** The target id of its tab. Shared workers and service workers have none. */
  tab: string | undefined;
  readied?: Promise<unknown>;
}

const isShared = ({ type }: AttachedTarget): boolean => type === 'service_worker' || type === 'shared_worker';

export class RestrictedTargets {
  private readonly targets = new Map<string | undefined, Target>();
  private readonly tabs = new Set<string | undefined>();

  /** Interception must be on already. */
  static async start(endpoint: string, onSocket: (socket: SocketRequest) => void): Promise<RestrictedTargets> {
    const cdp = await openCdp(endpoint);
    const all = new RestrictedTargets(cdp);
    cdp.on('Target.detachedFromTarget', ({ sessionId }) => all.targets.delete(sessionId));
    cdp.on('Runtime.bindingCalled', ({ payload, executionContextId: contextId }, sessionId) => {
      const target = all.targets.get(sessionId);
      const { id, url } = JSON.parse(payload) as SocketQuestion;
      const call = (code: string): Promise<unknown> =>
        cdp.send('Runtime.evaluate', { expression: `${GUARD}.${code}`, contextId }, sessionId);
      onSocket({
        url: String(url),
        targetId: target?.tab ?? target?.targetId ?? '',
        answer: (isAllowed) => call(`answer(${Number(id)}, ${isAllowed})`),
        forget: () => call('forget()'),
      });
    });
    // A service worker keeps its session when it stops, and starts again with a new global object.
    cdp.on('Inspector.targetReloadedAfterCrash', (_, sessionId) => {
      const target = all.targets.get(sessionId);
      if (!target || !isShared(target)) return;
      if (target.readied) all.guardSockets(target).catch(logFailure);
      cdp.send('Runtime.runIfWaitingForDebugger', undefined, sessionId).catch(logFailure);
    });
    await prepareTargets(cdp, [(sessionId, _, target) => all.add(sessionId, target)]);
    return all;
  }

  private constructor(private readonly cdp: Cdp) {}

  private add(sessionId: string, info: AttachedTarget): Promise<unknown>[] {
    const parent = this.targets.get(info.parent);
    const tab = info.type === 'page' ? info.targetId : isShared(info) ? undefined : parent?.tab;
    const target: Target = { ...info, sessionId, tab };
    this.targets.set(sessionId, target);
    if (info.openerId && this.tabs.has(info.openerId)) this.tabs.add(tab);
    return (tab ? this.tabs.has(tab) : info.isNew || parent?.readied) ? [this.ready(target)] : [];
  }

  /** `origins` are those of the tab's frames, whose workers it may be using. */
  async restrict(tab: string, origins: string[] = []): Promise<void> {
    this.tabs.add(tab);
    const isOfTab = (target: Target): boolean =>
      target.tab ? target.tab === tab : origins.includes(URL.parse(target.url)?.origin ?? '');
    await Promise.all([...this.targets.values()].filter(isOfTab).map((target) => this.ready(target)));
  }

  private ready(target: Target): Promise<unknown> {
    return (target.readied ??= Promise.allSettled([this.guardSockets(target), target.isNew || this.reconnect(target)]));
  }

  private guardSockets({ type, sessionId }: Target): Promise<unknown> {
    const { cdp } = this;
    return Promise.all([
      cdp.send('Runtime.enable', undefined, sessionId),
      cdp.send('Runtime.addBinding', { name: BINDING }, sessionId),
      ...(type.endsWith('worker')
        ? [cdp.send('Runtime.evaluate', { expression: SCRIPT }, sessionId)]
        : [
            cdp.send('Page.enable', undefined, sessionId),
            cdp.send('Page.addScriptToEvaluateOnNewDocument', { source: SCRIPT, runImmediately: true }, sessionId),
          ]),
    ]);
  }

  /** What ran before the browser's interception began bypasses it, until its own session makes Chromium renew its loaders. */
  private async reconnect({ type, sessionId, targetId }: Target): Promise<unknown> {
    // Chromium renews none for a shared worker. The next page that needs it starts it again.
    if (type === 'shared_worker') return this.cdp.send('Target.closeTarget', { targetId });
    if (type === 'worker') return;
    await this.cdp.send('Fetch.enable', { patterns: [{ urlPattern: 'none:' }] }, sessionId);
    return this.cdp.send('Fetch.disable', undefined, sessionId);
  }
}
