/** What a tab asks its servers by itself, which says nothing about an action. */
import type { SentRequest } from './is-write.ts';

const KEPT = 200;
/** A request that stays open this long and is then made again is a long poll. */
const HELD_MS = 1_000;
const RENEWAL_MS = 500;
const PAUSE_MS = 250;
/** From this many unprompted requests on, an address counts as polled. */
const POLLED_FROM = 2;

/** A `long poll` is open until the server has news; a `poll` is made again and again. */
export type PollKind = 'long poll' | 'poll';

/** What the beats of one heartbeat have in common. Times and counters differ from one to the next. */
export const shapeOf = ({ method, url, postData = '' }: SentRequest): string =>
  `${method} ${url} ${postData.slice(0, 2_000)}`.replace(/\d+/g, '');

function remember<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);
  const [oldest = ''] = map.keys();
  if (map.size > KEPT) map.delete(oldest);
}

/** Learns from the requests that no input caused. Times are in milliseconds, on any one clock. */
export class Polling {
  private readonly open = new Map<string, { endpoint: string; began: number }>();
  private readonly answered = new Map<string, number>();
  private readonly counts = new Map<string, number>();
  private readonly shapes = new Map<string, true>();
  /** When a request to each endpoint that was held open came to its end. */
  private readonly released = new Map<string, number>();
  /** Long polls are remembered across documents, since the site's next page starts the same ones. */
  private readonly longPolls = new Map<string, true>();

  of(endpoint: string, now: number): PollKind | undefined {
    if (now - (this.released.get(endpoint) ?? -Infinity) < RENEWAL_MS) remember(this.longPolls, endpoint, true);
    if (this.longPolls.has(endpoint)) return 'long poll';
    return (this.counts.get(endpoint) ?? 0) >= POLLED_FROM ? 'poll' : undefined;
  }

  /** Whether the page has sent the like of it unprompted. */
  repeats(request: SentRequest): boolean {
    return this.shapes.has(shapeOf(request));
  }

  sent(request: SentRequest): void {
    remember(this.shapes, shapeOf(request), true);
  }

  endpointOf(id: string): string | undefined {
    return this.open.get(id)?.endpoint;
  }

  /** A page that is not `idle` may well ask one address several different things, but without pauses. */
  began(id: string, endpoint: string, now: number, idle: boolean): void {
    remember(this.open, id, { endpoint, began: now });
    if (idle || now - (this.answered.get(endpoint) ?? Infinity) >= PAUSE_MS)
      remember(this.counts, endpoint, (this.counts.get(endpoint) ?? 0) + 1);
  }

  /** `actionBegan` is given while an action runs: a send often makes the server answer the poll that was waiting. */
  ended(id: string, now: number, actionBegan = -Infinity): void {
    const request = this.open.get(id);
    this.open.delete(id);
    if (request) remember(this.answered, request.endpoint, now);
    if (request && (now - request.began >= HELD_MS || request.began < actionBegan - RENEWAL_MS))
      remember(this.released, request.endpoint, now);
  }

  /** For when the tab has a new document. What the old one held open to its end was no part of its content. */
  pageLeft(now: number): void {
    for (const { endpoint, began } of this.open.values())
      if (now - began >= HELD_MS) remember(this.longPolls, endpoint, true);
    for (const map of [this.open, this.counts, this.shapes, this.answered, this.released]) map.clear();
  }
}
