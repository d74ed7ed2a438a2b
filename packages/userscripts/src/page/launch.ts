import { applies, failurePrefix, IDLE_WAIT_MS, type Plan } from '../plan.ts';

const CLAIMED = Symbol.for('szkrabok.userscripts');

/**
 * Those of these scripts that nobody has asked for yet in this document. Every attached process offers every script, and
 * this is all that they need to agree on who runs it, so nothing has to be handed over when one leaves.
 */
export function claim(names: string[]): string[] {
  if (!(CLAIMED in document)) Object.defineProperty(document, CLAIMED, { value: new Set() });
  const claimed = Reflect.get(document, CLAIMED) as Set<string>;
  return names.filter((name) => !claimed.has(name) && claimed.add(name));
}

/** To the console rather than as an uncaught error, which the page's own error reporting would send home. */
export function report(name: string, reason: string): void {
  console.error(failurePrefix(name) + reason);
}

function when(runAt: Plan['runAt'], run: () => void): void {
  if (runAt === 'document-start') return run();
  if (runAt === 'document-end') return addEventListener('DOMContentLoaded', run, { once: true, capture: true });
  const idle = new Promise((resolve) => {
    addEventListener('load', resolve, { once: true });
    when('document-end', () => setTimeout(resolve, IDLE_WAIT_MS));
  });
  // A task later, so that the page's own load handlers have run.
  void idle.then(() => setTimeout(run));
}

/**
 * Called as a document starts. `prepare` is given the scripts that are due, if any, and gives what runs one by name.
 * A process that is slow to attach to a new tab calls this late, when the page could watch it, and then it does nothing.
 */
export function launch(plans: Plan[], prepare: (due: string[]) => (name: string) => unknown): void {
  if (window !== top || location.protocol === 'about:' || document.documentElement) return;
  const due = plans.filter((plan) => applies(plan, location.href) && claim([plan.name]).length > 0);
  if (due.length === 0) return;
  const run = prepare(due.map(({ name }) => name));
  for (const { name, runAt } of due) {
    when(runAt, async () => {
      try {
        await run(name);
      } catch (error) {
        report(name, String(error));
      }
    });
  }
}

/** This document's URL, and when it was opened. Until it is parsed there is no URL to run scripts for. */
export function whereabouts(): [string, number] {
  return [document.readyState === 'loading' ? '' : location.href, performance.timeOrigin];
}
