/** The writes of one browser that wait for the person, and what the person has allowed beyond one write. */
import { LATE, reasonOf, within } from '@szkrabok/driver';
import type { Entry } from '../journal/entry.ts';
import type { Answer, Ask, Asking, Question } from './question.ts';

const WAIT_MS = 15 * 60_000;
const MOST_HELD = 20;

export type Decision = Pick<Entry, 'by' | 'reason'> & { outcome: 'sent' | 'stopped' };

export interface Held extends Omit<Question, 'signal'> {
  networkId: string | undefined;
  /** Whether the person's config lists it by now. */
  isHarmless(): boolean;
}

const stopped = (reason: string): Decision => ({ outcome: 'stopped', reason });

export class Approvals {
  private readonly waiting = new Map<Held, (decision: Decision) => void>();
  /** For a job's run, the origins that it may write to. For a tab, the kinds of WebSocket that it may open. */
  private readonly granted = new WeakMap<object, Set<string>>();

  constructor(private readonly ask: Ask) {}

  /** The decision, if an earlier answer covers the write. */
  covering({ call, tab, url, kind, isHarmless }: Held): Decision | undefined {
    const { jobRun } = call.options;
    if (jobRun && this.granted.get(jobRun)?.has(new URL(url).origin)) return { outcome: 'sent', by: 'run' };
    if (tab && this.granted.get(tab)?.has(kind)) return { outcome: 'sent', by: 'person' };
    return isHarmless() ? { outcome: 'sent', by: 'harmless' } : undefined;
  }

  withdraw(which: (held: Held) => boolean, why: string): void {
    for (const [held, decide] of this.waiting) if (which(held)) decide(stopped(why));
  }

  private take({ call, tab, url, method, kind }: Held, { choice, reason }: Answer): Decision {
    if (choice === 'deny') return { outcome: 'stopped', by: 'person', reason: reason?.trim() || undefined };
    const [holder, what] =
      choice === 'run' ? [call.options.jobRun, new URL(url).origin] : [method === 'WS' && tab, kind];
    if (holder) this.granted.set(holder, (this.granted.get(holder) ?? new Set<string>()).add(what));
    return { outcome: 'sent', by: choice === 'run' ? 'run' : 'person' };
  }

  /** Asks the person. `onAsked` may give something to dispose of when the wait is over. Never rejects. */
  async decide(
    held: Held,
    onAsked: (asking: Asking, withdraw: (why: string) => void) => Disposable | undefined,
  ): Promise<Decision> {
    if (this.waiting.size >= MOST_HELD) return stopped(`${MOST_HELD} writes were waiting for the person already`);
    let decide: (decision: Decision) => void = () => undefined;
    const decided = new Promise<Decision>((resolve) => this.waiting.set(held, (decide = resolve)));
    const withdraw = (why: string): void => decide(stopped(why));
    const over = new AbortController();
    const forget = held.call.client.onLeave(held.browser.profile, () =>
      withdraw('the agent left before the person answered'),
    );
    try {
      const asking = await this.ask({ ...held, signal: over.signal });
      using wait = onAsked(asking, withdraw);
      void asking.answer.then((answer) => decide(this.take(held, answer)));
      const decision = await within(WAIT_MS, decided);
      return decision === LATE ? stopped(`the person did not answer in ${WAIT_MS / 60_000} minutes`) : decision;
    } catch (error) {
      return stopped(`the person could not be asked: ${reasonOf(error)}`);
    } finally {
      over.abort();
      forget();
      this.waiting.delete(held);
      for (const [other, settle] of this.waiting) {
        const covered = this.covering(other);
        if (covered) settle(covered);
      }
    }
  }
}
