import { setTimeout as sleep } from 'node:timers/promises';
import {
  BUDGETS,
  deniedWrite,
  explainError,
  type Extension,
  hasCode,
  OperationError,
  type Result,
  type SharedBrowser,
  type SharedTab,
  until,
} from '@szkrabok/driver';
import type { Entry } from '../journal/entry.ts';
import { BrowserGuard } from './browser-guard.ts';
import { type Act, Causes } from './causes.ts';
import type { Ask } from './question.ts';
import { TabWrites } from './tab-writes.ts';

/** A script's form, popup or worker sends its request a moment after the script has returned. */
const SCRIPT_MS = 60;

/** Holds agents' writes to `[policy] writes`, and keeps the journal. `ask` puts a question to the person. */
export function guardWrites(ask: Ask): Extension {
  const causes = new Causes();
  const guards = new WeakMap<SharedBrowser, BrowserGuard>();
  const tabs = new WeakMap<object, TabWrites>();

  function guardOf(browser: SharedBrowser): BrowserGuard {
    const guard = guards.get(browser) ?? new BrowserGuard(browser, causes, ask);
    guards.set(browser, guard);
    return guard;
  }

  /** Waits until each write that the call has caused has been sent or stopped. */
  async function decided({ call: { facts }, operation, decisions }: Act): Promise<void> {
    const tab: SharedTab | undefined = facts.tab;
    if (tab && tab.policy?.writes !== 'allow') {
      if (operation.runsCode) await sleep(SCRIPT_MS);
      const { unjudged } = tabs.get(tab) as TabWrites;
      await until(BUDGETS.frameAnswer, () => unjudged.size === 0, { pause: 2 });
      unjudged.clear();
    }
    while (decisions.length > 0) await Promise.allSettled(decisions.splice(0));
  }

  function conclude(act: Act, { verdict, dialog, asks }: Result['data']): void {
    const browser = act.call.facts.tab?.browser;
    act.leftQuestion = Boolean(dialog ?? asks);
    causes.end(act);
    for (const entry of act.entries.splice(0))
      if (browser && verdict && entry.outcome === 'sent' && !act.call.facts.denial)
        guardOf(browser).entries.change(entry, { verdict: verdict as Entry['verdict'] });
  }

  return {
    async attach(browser) {
      const guard = guardOf(browser);
      browser.gate.judge = (write) => {
        if (write.tab) tabs.get(write.tab)?.unjudged.delete(write.networkId);
        return guard.judge(write);
      };
      // Under `allow` a write is noted as it begins, and a job or a list of origins may yet stop it.
      browser.gate.onStopped = (networkId, reason = 'its job stopped it, as in a dry run') =>
        guard.entries.ended(networkId, { outcome: 'stopped', by: 'policy', reason });
      void browser.closed.then(() =>
        guard.approvals.withdraw(() => true, 'the browser closed before the person answered'),
      );
    },
    followTab: (tab) => tabs.set(tab, new TabWrites(tab, guardOf(tab.browser), causes)).get(tab) as TabWrites,
    async aroundCall(call, operation, args, run) {
      if (operation.calls || operation.whileTakenOver(args)) return run();
      const act = causes.begin(call, operation);
      const [ending] = await Promise.allSettled([run()]);
      const failure: unknown = ending.status === 'rejected' ? ending.reason : undefined;
      const { text, data } =
        ending.status === 'fulfilled'
          ? ending.value
          : { text: '', data: failure instanceof OperationError ? failure.data : {} };
      await decided(act);
      conclude(act, data);
      const denied = deniedWrite(call);
      if (denied && !hasCode(failure, 'write_denied')) {
        // What a script or a spec has found is still of use. An action's reply would only misread the stopped write.
        const rest = !operation.runsCode ? '' : failure ? explainError(failure).message : text;
        throw new OperationError(denied.code, `${denied.message}\n${rest}`.trim(), { ...data, verdict: 'refused' });
      }
      if (ending.status === 'rejected') throw failure;
      return ending.value;
    },
  };
}
