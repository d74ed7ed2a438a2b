import { applies, failurePrefix, IDLE_WAIT_MS, type Plan } from '../plan.ts';

const CLAIMED = Symbol.for('szkrabok.userscripts');

/**
 * Claims and returns the scripts that are not yet claimed in this document. Every attached process offers every script, and the
 * first claim wins, so nothing has to be handed over when a process leaves.
 */
export function claim(names: string[]): string[] {
  if (!(CLAIMED in document)) Object.defineProperty(document, CLAIMED, { value: new Set() });
  const claimed = Reflect.get(document, CLAIMED) as Set<string>;
  return names.filter((name) => !claimed.has(name) && claimed.add(name));
}

/** Logs to the console, because the page's own error reporting would send an uncaught error to the site. */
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
 * Called as a document starts. `prepare` gets the names of the matching scripts, and returns a function that runs one. If a
 * process attached late and the page has already started, this does nothing, because the page could observe it.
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

/** This document's URL, and when it was opened. The URL is empty while the document is still loading. */
export function whereabouts(): [string, number] {
  return [document.readyState === 'loading' ? '' : location.href, performance.timeOrigin];
}
