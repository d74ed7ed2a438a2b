/** Decides about the writes of one browser, and tells the journal and the client. */
import {
  type Field,
  fieldsOf,
  type HeldWrite,
  ignoreBecause,
  type PausedRequest,
  type Policy,
  type SharedBrowser,
  type SharedTab,
  shownFields,
  type TabUser,
} from '@szkrabok/driver';
import { isAmong, kindOf, type Matched, matchedOf } from '../harmless/kinds.ts';
import type { Entry } from '../journal/entry.ts';
import { Approvals, type Decision, type Held } from './approvals.ts';
import type { Act, Cause, Causes, Write } from './causes.ts';
import { Entries } from './entries.ts';
import type { Ask } from './question.ts';
import { denial, mention, waiting } from './wording.ts';

/** How much of a write the person is shown. */
const SHOWN = { fields: 200, characters: 5_000 };
const BY_POLICY: Decision = { outcome: 'stopped', by: 'policy' };

/** A write, with all that is known of it. */
interface Examined {
  write: Write;
  cause: Cause;
  fields: Field[];
  matched: Matched;
  kind: string;
  entry: Entry;
}

/** A project's `harmless` lifts only the project's own limit. */
const modeFor = ({ writes, harmless, own }: Policy, request: Matched): Policy['writes'] =>
  isAmong(own.harmless, request) ? 'allow' : isAmong(harmless, request) ? own.writes : writes;

export class BrowserGuard {
  readonly entries: Entries;
  readonly approvals: Approvals;
  /** For each client, the kinds of write that it has been told of, or that the person has been asked about unprompted. */
  private readonly known = new WeakMap<object, Set<string>>();

  constructor(
    private readonly browser: SharedBrowser,
    private readonly causes: Causes,
    ask: Ask,
  ) {
    this.entries = new Entries(browser);
    this.approvals = new Approvals(ask);
  }

  private async examine(write: Write & PausedRequest, cause: Cause): Promise<Examined> {
    const fields = await fieldsOf(write);
    const matched = matchedOf(write, fields);
    return { write, cause, fields, matched, kind: kindOf(matched), entry: this.entries.describe(write, fields, cause) };
  }

  /** Runs `work` as a part of the call that has caused the write, which then waits for it. */
  private follow<Value>(
    write: Write & PausedRequest,
    work: (examined: Examined) => Value | Promise<Value>,
  ): Promise<Value> {
    const cause = this.causes.of(write);
    const working = this.examine(write, cause).then(work);
    if (cause.of === 'action') cause.act?.decisions.push(working);
    return working;
  }

  /** For a write that has left, since the policy allows them all. */
  note(write: Write & PausedRequest, requestId: string): Promise<void> {
    return this.follow(write, ({ entry, kind, cause }) =>
      this.entries.add({ ...entry, outcome: 'sent', by: 'policy' }, kind, cause, requestId),
    );
  }

  /** Whether the write may leave. */
  judge(held: HeldWrite): Promise<boolean> {
    const { user, networkId } = held;
    const policy = user?.policy as Policy;
    const tab = held.tab as SharedTab | undefined;
    return this.follow({ ...held, tab }, async (examined) => {
      const { entry, kind, cause, matched } = examined;
      const mode = modeFor(policy, matched);
      const isNews = this.isNews(examined);
      const isAsked =
        mode === 'ask' &&
        cause.act &&
        (/action|late$/.test(cause.of) || (isNews && (cause.of === 'later' || held.method === 'WS')));
      const question =
        mode === 'ask' && cause.act ? this.questionOf(examined, cause.act, policy, networkId) : undefined;
      const settled =
        mode === 'allow'
          ? ({ outcome: 'sent', by: 'harmless' } as const)
          : question && this.approvals.covering(question);
      const asks = !settled && isAsked && question;
      this.entries.add(asks ? entry : Object.assign(entry, settled ?? BY_POLICY), kind, cause, networkId);
      if (asks) this.entries.change(entry, await this.hold(held, question, examined));
      if (entry.outcome === 'sent' && !(asks && cause.of !== 'action')) return true;

      if (entry.outcome !== 'sent') tab?.traffic.writes.stopped(networkId);
      if (cause.of === 'action' && cause.act) cause.act.call.facts.denial ??= denial(entry, kind, policy);
      else if (asks || isNews || cause.of === 'late')
        (user as TabUser).notices.add(mention(entry, kind, policy, cause.of === 'late'), { topic: kind, leads: true });
      return entry.outcome === 'sent';
    });
  }

  /** Whether the page sends this kind unprompted for the first time. All that goes to another site is of one kind. */
  private isNews({ write: { user, aside }, cause, kind }: Examined): boolean {
    if (!user || cause.of === 'action') return false;
    const known = this.known.get(user) ?? new Set();
    this.known.set(user, known);
    return known.size < known.add(cause.of === 'page' && aside === 'elsewhere' ? aside : kind).size;
  }

  private questionOf(
    { write, fields, matched, kind, entry }: Examined,
    { call }: Act,
    policy: Policy,
    networkId: string | undefined,
  ): Held {
    const { browser } = this;
    const { tab, user = { policy } } = write;
    return {
      ...{ call, browser, tab, kind, networkId, action: entry.action, method: matched.method, url: entry.url },
      fields: shownFields(fields, browser.masker, SHOWN),
      isHarmless: () => isAmong(user.policy?.own.harmless ?? [], matched),
      async alwaysAllow() {
        await (await import('../harmless/own-config.ts')).addHarmless(policy.own.file, kind);
        // The config is read again only at the client's next call.
        user.policy?.own.harmless.push(kind);
      },
    };
  }

  private async hold(held: HeldWrite, question: Held, { cause, entry, kind }: Examined): Promise<Decision> {
    const { call, tab } = question;
    const blocks = cause.of === 'action';
    using stopped = blocks ? tab?.clock.stop() : undefined;
    const isSecure = await held.secure().then(() => true, ignoreBecause('the page may have given the request up'));
    if (!isSecure) return { outcome: 'stopped', reason: 'the browser could not hold it' };
    const decision = await this.approvals.decide(question, (asking, withdraw) => {
      const { address, isSeen } = asking;
      if (blocks) return call.client.approvals.add({ text: waiting(entry, asking), address, isSeen, withdraw });
      return void held.user?.notices.add(waiting(entry, asking), { topic: kind, leads: true });
    });
    tab?.traffic.requests.released();
    return decision;
  }
}
