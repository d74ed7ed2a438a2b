/** Decides whether a page has settled after an action. It reads no clock and no page, so it can be tested alone. */
import type { Budgets } from '../base/budgets.ts';
import { endpointOf, type PageRequest } from '../traffic/requests.ts';

/** What is cheap to know. Times are in milliseconds, on the clock of `now`. */
export interface Activity {
  now: number;
  budgets: Budgets;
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
  /** The input has set a timer that may be yet to fire. */
  inputTimer: boolean;
  /** The page has asked for a download that has not begun. */
  download: boolean;
}

/** What takes a look at the screen to know. */
export interface Content {
  /** Nothing has changed; for a new document, nothing shows. */
  none: boolean;
  /** It shows a new spinner, progress bar or the like. */
  working: boolean;
  /** It shows next to nothing that a person could use. */
  sparse: boolean;
  /** So little has changed that it may be only the start, as when a row is marked before its details are loaded. */
  slight: boolean;
}

const idleFor = ({ now, since, lastRequest }: Activity): number => now - Math.max(since, lastRequest);

function isDue({ type, cause, began, unread }: PageRequest, { now, changedAt, budgets }: Activity): boolean {
  if (cause === 'routine') return now - began < budgets.routineRequest;
  if (type === 'WebSocket') return now - began < budgets.socket;
  // A page that has changed since the headers came has what it wanted. Its clock counts whole milliseconds.
  if (unread) return changedAt + 1 < (unread.pageTime ?? Infinity) && now - unread.since < budgets.body;
  const needed = type === 'Script' || type === 'Stylesheet' || cause === 'action';
  return now - began < (needed ? budgets.request : budgets.otherRequest);
}

/** What the page is still doing, or undefined if it is time to look at it. */
export function activityToWaitFor(activity: Activity): string | undefined {
  const { now, budgets, since, requests, newDocument, readyState } = activity;
  if (now - since > budgets.total) return undefined;
  const idle = idleFor(activity);
  // The page's routine gets a moment only, or a fast poll would never let it rest.
  const due = requests.find((each) => isDue(each, activity) && (each.cause !== 'routine' || idle < budgets.churn));
  if (due) return `request ${endpointOf(due)}`;
  if (activity.download && now - since < budgets.request) return 'a download to begin';
  if (activity.lastRequest > activity.lastAsked) return 'an answer to show';
  if (activity.changing && idle < budgets.churn) return 'changes to stop';
  if (activity.moving && idle < budgets.animation) return 'an animation';
  return newDocument && readyState !== 'complete' && now - since < budgets.load ? 'the load event' : undefined;
}

/** Why what the page shows is not its outcome yet, or undefined if it has settled. */
export function contentToWaitFor(activity: Activity, { none, working, sparse, slight }: Content): string | undefined {
  const { now, budgets, since, newDocument, timers } = activity;
  const [elapsed, idle] = [now - since, idleFor(activity)];
  const open = activity.requests.filter(
    ({ cause, unread, type }) => cause !== 'routine' && !unread && type !== 'WebSocket',
  );
  const unusable = newDocument && (none || (working && sparse));
  if (elapsed > (unusable && idle < budgets.total ? budgets.starting : budgets.stalled)) return undefined;

  if (newDocument && activity.readyState === 'loading' && (unusable || elapsed < budgets.document))
    return 'the document';
  const overdue = open.find(
    (request) =>
      unusable ||
      // To reply now would invite a second submit. A page may also show success first, and take it back.
      (request.cause === 'action' && request.isWrite && (none || working || now - request.began < budgets.server)) ||
      (working && now - request.began < budgets.request),
  );
  if (overdue) return `request ${endpointOf(overdue)}`;
  // A whole page with a spinner in one corner is ready to use.
  if (working && (unusable || !newDocument) && idle < budgets.working) return 'a sign of work to go';
  // An application that starts up asks for one thing after another, with gaps.
  if (newDocument && sparse && elapsed > budgets.total && idle < budgets.churn) return 'the next request';
  if (slight && activity.inputTimer && !newDocument) return 'a timer of the input';
  // A large application runs its scripts for seconds before it draws anything.
  return none && (timers || newDocument) && idle < (timers && newDocument ? budgets.working : budgets.timer)
    ? 'a timer'
    : undefined;
}
