import { expect, test } from 'vitest';
import { Writes } from '../src/traffic/writes.ts';

test.each(['before', 'after'])("a write that is stopped %s the tab reports it is not the action's", (order) => {
  const writes = new Writes(() => {});
  const begin = (id: string) => writes.began(id, { write: { method: 'POST', url: `/${id}` } });
  const events = [() => writes.stopped('held'), () => begin('held')];
  for (const event of order === 'before' ? events : events.reverse()) event();
  begin('sent');
  expect(writes.all.map(({ url }) => url)).toEqual(['/sent']);
});
