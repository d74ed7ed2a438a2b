/** Whose doing a write is: an action's, or the page's own. */
import {
  type Call,
  type HeldWrite,
  type Operation,
  shapeOf,
  type SharedTab,
  withoutRefs,
  wordsFor,
} from '@szkrabok/driver';
import type { Entry } from '../journal/entry.ts';

/** For this long after a call, a write is still taken to follow from it. */
const LATE_MS = 3_000;
/** A write that the page has sent by itself this often is its routine, even while an action is under way. */
const ROUTINE = 2;
const KEPT = 200;
/** A person may log hours, or track a parcel. */
const ALSO_A_COMMAND = /\b(log|track)\b/i;

/** A call that may make a page write. */
export interface Act {
  call: Call;
  operation: Operation;
  /** The action before it, if that has opened a question which this one answers. */
  answers?: Act;
  endedAt?: number;
  leftQuestion?: boolean;
  /** The decisions about its writes, each of which may wait for the person. */
  decisions: Promise<unknown>[];
  entries: Entry[];
  /** Those that were not sent, each with its line for `harmless`. */
  stopped: { entry: Entry; line: string; isDocument: boolean }[];
}

export interface Cause {
  /**
   * `action`: the call that is running has caused it. `late`: a call that has just ended. `later`: nothing shows why the page
   * sends it, but a client has acted in this document. `page`: the page's own, such as what it sends as it loads.
   */
  of: 'action' | 'late' | 'later' | 'page';
  /** The running call, or else the client's latest. */
  act: Act | undefined;
}

/** What is known of the document that a tab shows. */
interface Document {
  since: number;
  lastAct?: Act;
  /** How often it has sent each write by itself between two actions. It is -Infinity for one that an action began. */
  sent: Map<string, number>;
}

export type Write = Pick<
  HeldWrite,
  'method' | 'url' | 'postData' | 'isDocument' | 'isBeacon' | 'isPopup' | 'aside' | 'user'
> & {
  tab?: SharedTab;
};

/** Hosts that share their last two labels are taken for one site. A mistake only makes a write count. */
const siteOf = (address = ''): string | undefined => URL.parse(address)?.hostname.split('.').slice(-2).join('.');

/** Whether it is surely analytics. In doubt it is not, since an action must not succeed without its write. */
function isNoise({ method, url, isDocument, isBeacon, aside, tab }: Write, isSubmit = false): boolean {
  if (isDocument || method !== 'POST' || !aside) return false;
  const isTelemetry = aside === 'incidental';
  if (siteOf(url) !== siteOf(tab?.page.url())) return isTelemetry || isBeacon;
  return isTelemetry && !isSubmit && (isBeacon || !ALSO_A_COMMAND.test(new URL(url).pathname));
}

const inputOf = ({ call, operation }: Act): { at?: number; isSubmit?: boolean } =>
  operation.runsCode ? { at: call.began, isSubmit: true } : (call.facts.input ?? {});

export function actionOf(act: Act): string {
  const { call, answers } = act;
  const did = withoutRefs(call.facts.did ?? `${wordsFor(call.facts)}.`);
  return answers ? `${actionOf(answers)} ${did}` : did;
}

export class Causes {
  private readonly running = new Set<Act>();
  private readonly documents = new WeakMap<SharedTab, Document>();
  private readonly latest = new WeakMap<object, Act>();

  private documentIn(tab: SharedTab | undefined): Document {
    const document = (tab && this.documents.get(tab)) ?? { since: 0, sent: new Map() };
    if (tab) this.documents.set(tab, document);
    return document;
  }

  navigated(tab: SharedTab): void {
    this.documents.set(tab, { since: performance.now(), sent: new Map() });
  }

  begin(call: Call, operation: Operation): Act {
    const before = this.latest.get(call.client);
    const answers = before?.leftQuestion ? { ...before, answers: undefined } : undefined;
    const act = { call, operation, answers, decisions: [], entries: [], stopped: [] };
    this.running.add(act);
    return act;
  }

  end(act: Act): void {
    const { client, facts } = act.call;
    const document = this.documentIn(facts.tab);
    this.running.delete(act);
    act.endedAt = performance.now();
    for (const key of [client, facts.user]) if (key) this.latest.set(key, act);
    if (!(Number(inputOf(act).at) > document.since)) return;
    // A save that follows each action after a delay must not add up to a routine.
    for (const [shape, times] of document.lastAct ? document.sent : [])
      if (times > 0 && times < ROUTINE) document.sent.delete(shape);
    document.lastAct = act;
  }

  of(write: Write): Cause {
    const { tab, user, isDocument } = write;
    const document = this.documentIn(write.isPopup ? undefined : tab);
    // A spec's call has no tab, and its tabs have no client of their own.
    const running = [...this.running].findLast(({ call: { facts } }) =>
      facts.user !== user ? false : facts.tab ? !tab || [tab, tab.opener].includes(facts.tab) : !tab?.user,
    );
    const { at = 0, isSubmit } = running ? inputOf(running) : {};
    const shape = shapeOf(write);
    const times = document.sent.get(shape) ?? 0;
    const { lastAct } = document;
    const isOwn = !isDocument && (times >= ROUTINE || isNoise(write, isSubmit));
    const acted = running?.call.facts.tab;
    // What a popup or the next document sends as it loads is its own doing.
    const isInActed = acted ? acted === tab && !write.isPopup && at > document.since : tab && at > 0;
    const isActions = running && !isOwn && (isDocument || isInActed || (running.operation.runsCode && tab?.isBlank));
    const isLate = isDocument || performance.now() - Number(lastAct?.endedAt) < LATE_MS;
    const of = isActions ? 'action' : isOwn || (!lastAct && !isDocument) ? 'page' : isLate ? 'late' : 'later';
    // A page retries a write that was stopped, and that is no routine either.
    const isBegun = times === 0 && (of === 'action' || of === 'late');
    if (times !== 0 || document.sent.size < KEPT)
      document.sent.set(shape, isBegun ? -Infinity : times + Number(of !== 'action'));
    return { of, act: isActions ? running : (lastAct ?? running ?? (user && this.latest.get(user))) };
  }
}
