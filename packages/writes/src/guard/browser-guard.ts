/** Decides about the writes of one browser, and tells the journal and the client. */
import {
  type Field,
  fieldsOf,
  type HeldWrite,
  ignoreBecause,
  type PausedRequest,
  type Policy,
  replaceTokens,
  type SharedBrowser,
  type SharedTab,
  shownFields,
  type TabUser,
} from '@szkrabok/driver';
import { familyOf, isAmong, kindOf, lineFor, type Matched, matchedOf } from '../harmless/kinds.ts';
import type { Entry } from '../journal/entry.ts';
import { Approvals, type Decision, type Held } from './approvals.ts';
import type { Act, Cause, Causes, Write } from './causes.ts';
import { Entries } from './entries.ts';
import type { Ask } from './question.ts';
import { denial, mention, waiting } from './wording.ts';

/** How much of a write the person is shown. */
const SHOWN = { fields: 200, characters: 5_000 };
const KINDS_KEPT = 200;
const HARMLESS: Decision = { outcome: 'sent', by: 'harmless' };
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
  /** For each client or action, the kinds of write that it has been told of, or that the person has been asked about unprompted. */
  private readonly known = new WeakMap<object, Set<string>>();

  /** The kinds of write that pages have sent by themselves. The line for one of them names the others at its address too. */
  private readonly pagesOwn = new Set<string>();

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
    const entry = this.entries.describe(write, fields, cause);
    const matched = matchedOf(write, fields, entry.action);
    const kind = replaceTokens(
      this.browser.masker.rewrite(kindOf(matched), () => '*'),
      () => '*',
    );
    return { write, cause, fields, matched, kind, entry };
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
    const tab = held.tab as SharedTab | undefined;
    return this.follow({ ...held, tab }, async (examined) => {
      const { entry, kind, cause, matched } = examined;
      const user = held.user as TabUser;
      const policy = user.policy as Policy;
      const mode = modeFor(policy, matched);
      const isNews = this.isNews(user, examined);
      const line = lineFor(kind, this.pagesOwn, policy.own.harmless);
      const question = mode === 'ask' && cause.act && this.questionOf(examined, cause.act, line, held.networkId);
      const settled = mode === 'allow' ? HARMLESS : question && this.approvals.covering(question);
      // Asking about all that a page sends by itself would nag. But some pages cannot start without their WebSocket.
      const isWorthAsking =
        cause.of === 'action' || cause.of === 'late' || (isNews && (cause.of === 'later' || held.method === 'WS'));
      const asks = !settled && isWorthAsking && question;
      this.entries.add(asks ? entry : Object.assign(entry, settled || BY_POLICY), kind, cause, held.networkId);
      if (asks) this.entries.change(entry, await this.hold(held, asks, examined));

      const isSent = entry.outcome === 'sent';
      const act = cause.of === 'action' ? cause.act : undefined;
      if (!isSent) tab?.traffic.writes.stopped(held.networkId);
      if (!isSent && act) {
        act.stopped.push({ entry, line, isDocument: held.isDocument });
        act.call.facts.denial = denial(act, policy);
      } else if (isSent ? asks && !act : asks || isNews || isWorthAsking)
        user.notices.add(mention(entry, line, policy, cause), { topic: familyOf(kind), leads: true });
      return isSent;
    });
  }

  /** Whether the client's pages send this kind unprompted for the first time. All that goes to other sites is of one kind. */
  private isNews(user: TabUser, { write, cause, kind }: Examined): boolean {
    if (cause.of === 'action') return false;
    const isElsewhere = cause.of === 'page' && write.aside === 'elsewhere';
    if (cause.of === 'page' && !isElsewhere && this.pagesOwn.size < KINDS_KEPT) this.pagesOwn.add(kind);
    // What comes some time after an action may be its save, and so is news after each one.
    const key = cause.of === 'later' && cause.act && !this.pagesOwn.has(kind) ? cause.act : user;
    const known = this.known.get(key) ?? new Set();
    this.known.set(key, known);
    return known.size < known.add(isElsewhere ? 'elsewhere' : kind).size;
  }

  private questionOf(
    { write, fields, matched, entry }: Examined,
    { call }: Act,
    kind: string,
    networkId?: string,
  ): Held {
    const { browser } = this;
    const { tab, user } = write;
    const own = (): Policy['own'] => (user?.policy as Policy).own;
    return {
      ...{ call, browser, tab, kind, networkId, action: entry.action, method: matched.method, url: entry.url },
      // Most writes that a page sends by itself are never shown, and need not be masked for that.
      get fields() {
        return shownFields(fields, browser.masker, SHOWN);
      },
      isHarmless: () => isAmong(own().harmless, matched),
      async alwaysAllow() {
        await (await import('../harmless/own-config.ts')).addHarmless(own().file, kind);
        // The config is read again only at the client's next call.
        own().harmless.push(kind);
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
      if (blocks)
        return call.client.approvals.add({
          tell: () => ({ text: waiting(entry, asking, cause.act?.entries), address: asking.address }),
          isSeen: asking.isSeen,
          withdraw,
        });
      return void held.user?.notices.add(waiting(entry, asking), { topic: familyOf(kind), leads: true });
    });
    tab?.traffic.requests.released();
    return decision;
  }
}
