import { setTimeout as sleep } from 'node:timers/promises';
import { connectAll } from '../contestants/connection.ts';
import { speaksMcp } from '../contestants/contestant.ts';
import { cpuMs, withDescendants } from '../measure/processes.ts';
import type { Run } from './suite.ts';

/** Each server with a page open and nothing to do. The wait before it lets V8 finish tidying up after the start. */
export async function idle({ site, samples, contestants, quick }: Run): Promise<void> {
  const seconds = quick ? 4 : 60;
  await using servers = await connectAll(contestants.filter(speaksMcp), site.url('/shop'));
  await sleep((seconds / 2) * 1000);
  const meters = servers.flatMap(({ name, pids }) =>
    Object.entries({ server: pids, 'server and browser': () => withDescendants(pids()) }).map(([whose, list]) => {
      const before = cpuMs(list());
      const label = `CPU time in ${seconds} idle seconds, ${whose}, ms`;
      return () => samples.record({ label }, name, cpuMs(list()) - before);
    }),
  );
  await sleep(seconds * 1000);
  for (const read of meters) read();
}
