import { describe, expect, test } from 'vitest';
import { activityToWaitFor, contentToWaitFor } from '../src/action/wait-reasons.ts';
import { BUDGETS } from '../src/base/budgets.ts';
import { Polling } from '../src/traffic/polling.ts';

/** A page on which nothing goes on, `now` ms after an action. */
const at = (now: number, more = {}) =>
  ({
    now,
    budgets: BUDGETS,
    since: 0,
    lastRequest: 0,
    lastAsked: now,
    requests: [],
    newDocument: false,
    readyState: 'complete',
    changedAt: 0,
    changing: false,
    moving: false,
    timers: false,
    ...more,
  }) as never;
const asking = (cause: string, more = {}) => ({
  requests: [{ method: 'GET', url: 'http://site/api?page=1', type: 'Fetch', cause, began: 0, epoch: 0, ...more }],
});
const shows = (more = {}) => ({ none: false, working: false, sparse: false, ...more });

describe('what the page is doing', () => {
  test('a quiet page is not waited for', () => {
    expect(activityToWaitFor(at(16))).toBeUndefined();
    expect(contentToWaitFor(at(16), shows())).toBeUndefined();
    expect(contentToWaitFor(at(16), shows({ none: true }))).toBeUndefined();
  });

  test.each([
    ['action', BUDGETS.request],
    ['unknown', BUDGETS.otherRequest],
    ['routine', BUDGETS.routineRequest],
  ])('a request whose cause is %s gets %i ms, and is named without its query', (cause, limit) => {
    expect(activityToWaitFor(at(limit - 1, asking(cause)))).toBe('request GET http://site/api');
    expect(activityToWaitFor(at(limit, asking(cause)))).toBeUndefined();
  });

  test('a fast poll does not keep the page from settling', () => {
    expect(activityToWaitFor(at(900, asking('routine', { began: 890 })))).toBeUndefined();
  });

  test('an answer that came after the last look gets one more', () => {
    expect(activityToWaitFor(at(50, { lastRequest: 45, lastAsked: 40 }))).toBe('an answer to show');
  });

  test('a page that never stops changing or moving is given up on', () => {
    expect(activityToWaitFor(at(100, { changing: true }))).toBe('changes to stop');
    expect(activityToWaitFor(at(BUDGETS.churn, { changing: true }))).toBeUndefined();
    expect(activityToWaitFor(at(500, { moving: true }))).toBe('an animation');
    expect(activityToWaitFor(at(BUDGETS.animation, { moving: true }))).toBeUndefined();
  });
});

describe('what the page shows', () => {
  const write = asking('action', { method: 'POST', isWrite: true });

  test('a slow submit with no outcome yet is waited for, and one that shows an outcome for less long', () => {
    expect(contentToWaitFor(at(12_000, write), shows({ none: true }))).toBe('request POST http://site/api');
    expect(contentToWaitFor(at(BUDGETS.server - 1, write), shows())).toBe('request POST http://site/api');
    expect(contentToWaitFor(at(12_000, write), shows())).toBeUndefined();
    expect(contentToWaitFor(at(BUDGETS.stalled + 1, write), shows({ none: true }))).toBeUndefined();
  });

  test('an application that shows only a spinner is waited for while it loads its parts', () => {
    const starting = { newDocument: true, ...asking('unknown') };
    expect(contentToWaitFor(at(9_000, starting), shows({ working: true, sparse: true }))).toMatch(/^request/);
    expect(contentToWaitFor(at(9_000, starting), shows({ working: true }))).toBeUndefined();
  });

  test('a slow start gets longer, but only while answers keep coming', () => {
    const splash = shows({ working: true, sparse: true });
    const starting = { newDocument: true, ...asking('unknown') };
    expect(contentToWaitFor(at(20_000, { ...starting, lastRequest: 19_000 }), splash)).toMatch(/^request/);
    expect(contentToWaitFor(at(20_000, starting), splash)).toBeUndefined();
  });

  test('an empty document that is still being parsed is waited for longer than one with content', () => {
    const parsing = at(9_000, { newDocument: true, readyState: 'loading' });
    expect(contentToWaitFor(parsing, shows({ none: true, sparse: true }))).toBe('the document');
    expect(contentToWaitFor(parsing, shows())).toBeUndefined();
  });

  test('a spinner that an action brought up is waited for, but not for ever', () => {
    expect(contentToWaitFor(at(1_000), shows({ working: true }))).toBe('a sign of work to go');
    expect(contentToWaitFor(at(BUDGETS.working), shows({ working: true }))).toBeUndefined();
  });

  test('a timer counts only while nothing has changed', () => {
    expect(contentToWaitFor(at(100, { timers: true }), shows({ none: true }))).toBe('a timer');
    expect(contentToWaitFor(at(100, { timers: true }), shows())).toBeUndefined();
  });
});

describe('what a page asks by itself', () => {
  test('an address asked twice unprompted is polled, until the page is left', () => {
    const polling = new Polling();
    for (const now of [0, 100]) {
      expect(polling.of('GET /status', now)).toBeUndefined();
      polling.began('1', 'GET /status', now, true);
      polling.ended('1', now + 5);
    }
    expect(polling.of('GET /status', 200)).toBe('poll');
    polling.pageLeft(300);
    expect(polling.of('GET /status', 400)).toBeUndefined();
  });

  test.each([
    [20, undefined],
    [500, 'poll'],
  ])('while a page loads, an address asked every %i ms counts as: %s', (period, poll) => {
    const polling = new Polling();
    for (let now = 0; now < 4 * period; now += period) {
      polling.began('1', 'POST /graphql', now, false);
      polling.ended('1', now + 5);
    }
    expect(polling.of('POST /graphql', 4 * period)).toBe(poll);
  });

  test('a request that is held and then renewed is a long poll, but a slow one is not', () => {
    const polling = new Polling();
    for (const path of ['GET /events', 'GET /report']) {
      polling.began(path, path, 0, false);
      polling.ended(path, 5_000);
    }
    expect(polling.of('GET /events', 5_010)).toBe('long poll');
    expect(polling.of('GET /report', 9_000)).toBeUndefined();
  });

  test("what one page held open to its end is known on the site's next page", () => {
    const polling = new Polling();
    polling.began('1', 'GET /events', 0, false);
    polling.pageLeft(2_000);
    expect(polling.of('GET /events', 2_100)).toBe('long poll');
  });
});
