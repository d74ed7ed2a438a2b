/** Decides whether a page has settled after an action. It reads no clock and no page, so it can be tested alone. */
import { endpointOf, isWrite, type PageRequest } from '../browser/requests.ts';

/** How long each thing is waited for at most, in milliseconds. */
export const LIMITS = {
  /** A request that the action caused. */
  request: 3_000,
  /** Any other: it may be a long poll, which never ends. */
  otherRequest: 1_000,
  routineRequest: 200,
  /** The start of a body, after its headers. */
  body: 700,
  /** Images and the like, after the document is there. */
  load: 300,
  /** A page that never stops changing. */
  churn: 250,
  animation: 1_000,
  /** A timer that the action set, while nothing has changed yet. */
  timer: 700,
  /** A page that shows that it is working, while no request is open. */
  working: 2_500,
  /** A document that a script holds up, once it has something to show. */
  parsing: 5_000,
  total: 5_000,
  /** In all, while the page has nothing to use or no outcome to show, and its server has yet to answer. */
  stalled: 15_000,
  /** In all, for an application that starts slowly but does get its answers. */
  starting: 25_000,
};

/** What is cheap to know. Times are in milliseconds, on the clock of `now`. */
export interface Activity {
  now: number;
  /** When the action ended, or its new document came. */
  since: number;
  /** When a request last began or ended. */
  lastRequest: number;
  /** When the page was asked before this. An answer that came in since then has yet to show in it. */
  lastAsked: number;
  requests: PageRequest[];
  newDocument: boolean;
  readyState: DocumentReadyState;
  /** The page's `Date.now()` at its latest change. */
  changedAt: number;
  changing: boolean;
  moving: boolean;
  /** The page has set a timer since the action began. */
  timers: boolean;
}

/** What takes a look at the screen to know. */
export interface Content {
  /** Nothing has changed; for a new document, nothing shows. */
  none: boolean;
  /** It shows a new spinner, progress bar or the like. */
  working: boolean;
  /** It shows next to nothing that a person could use. */
  sparse: boolean;
}

const idleFor = ({ now, since, lastRequest }: Activity): number => now - Math.max(since, lastRequest);

function isDue({ type, cause, began, unread }: PageRequest, { now, changedAt }: Activity): boolean {
  if (cause === 'routine') return now - began < LIMITS.routineRequest;
  // A page that has changed since the headers came has what it wanted. Its clock counts whole milliseconds.
  if (unread) return changedAt + 1 < (unread.pageTime ?? Infinity) && now - unread.since < LIMITS.body;
  const needed = type === 'Script' || type === 'Stylesheet' || (cause === 'action' && type !== 'Document');
  return now - began < (needed ? LIMITS.request : LIMITS.otherRequest);
}

/** What the page is still doing, or undefined if it is time to look at it. */
export function activityToWaitFor(activity: Activity): string | undefined {
  const { now, since, requests, newDocument, readyState } = activity;
  if (now - since > LIMITS.total) return undefined;
  const idle = idleFor(activity);
  // The page's routine gets a moment only, or a fast poll would never let it rest.
  const due = requests.find((each) => isDue(each, activity) && (each.cause !== 'routine' || idle < LIMITS.churn));
  if (due) return `request ${endpointOf(due)}`;
  if (activity.lastRequest > activity.lastAsked) return 'an answer to show';
  if (activity.changing && idle < LIMITS.churn) return 'changes to stop';
  if (activity.moving && idle < LIMITS.animation) return 'an animation';
  return newDocument && readyState !== 'complete' && now - since < LIMITS.load ? 'the load event' : undefined;
}

/** Why what the page shows is not its outcome yet, or undefined if it has settled. */
export function contentToWaitFor(activity: Activity, { none, working, sparse }: Content): string | undefined {
  const { now, since, newDocument, timers } = activity;
  const [elapsed, idle] = [now - since, idleFor(activity)];
  const open = activity.requests.filter(({ cause, unread }) => cause !== 'routine' && !unread);
  const unusable = newDocument && (none || (working && sparse));
  if (elapsed > (unusable && idle < LIMITS.total ? LIMITS.starting : LIMITS.stalled)) return undefined;

  if (newDocument && activity.readyState === 'loading' && (unusable || elapsed < LIMITS.parsing)) return 'the document';
  const overdue = open.find(
    (request) =>
      unusable ||
      // To reply now would invite a second submit.
      (request.cause === 'action' && isWrite(request) && (none || working)) ||
      (working && now - request.began < LIMITS.request),
  );
  if (overdue) return `request ${endpointOf(overdue)}`;
  // A whole page with a spinner in one corner is ready to use.
  if (working && (unusable || !newDocument) && idle < LIMITS.working) return 'a sign of work to go';
  // An application that starts up asks for one thing after another, with gaps.
  if (newDocument && sparse && elapsed > LIMITS.total && idle < LIMITS.churn) return 'the next request';
  return none && (timers || newDocument) && idle < LIMITS.timer ? 'a timer' : undefined;
}
