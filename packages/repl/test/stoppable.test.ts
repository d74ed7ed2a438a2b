import { createContext, runInContext } from 'node:vm';
import { expect, test } from 'vitest';
import { makeStoppable } from '../src/prompt/stoppable.ts';

test.each([
  'while (true) await tick()',
  'do await tick(); while (true)',
  'while (await tick());',
  'outer: for (;;) for (;;) { try { await tick() } catch {} continue outer }',
  'for await (const each of (function* () { for (;;) yield })()) tick()',
  'await (async () => { for (;;) { await tick() } })()',
])('%s ends when told to', async (typed) => {
  const { code, stop } = makeStoppable(typed);
  let rounds = 0;
  const page = createContext({ tick: () => (++rounds === 3 ? runInContext(stop, page) : true) });
  await expect(runInContext(`(async () => { ${code} })()`, page)).rejects.toThrow('Stopped.');
  expect(rounds).toBe(3);
});

test.each(['async function poll() { for (;;) await 1 }', 'for (;;) "await"', 'await 1', 'for (;;) await ('])(
  '%s is sent unchanged',
  (code) => expect(makeStoppable(code)).toEqual({ code }),
);
