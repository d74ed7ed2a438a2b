import { setTimeout as sleep } from 'node:timers/promises';
import { connectAll } from '../contestants/connection.ts';
import { speaksMcp } from '../contestants/contestant.ts';
import { cpuMs } from '../measure/processes.ts';
import type { Run } from './suite.ts';

/** Each server with a page open and nothing to do. The wait before it lets V8 finish tidying up after the start. */
export async function idle({ site, samples, contestants, quick }: Run): Promise<void> {
  const seconds = quick ? 4 : 60;
  await using servers = await connectAll(contestants.filter(speaksMcp), site.url('/shop'));
  await sleep((seconds / 2) * 1000);
  const starts = servers.map((server) => ({ server, before: cpuMs(server.pids()) }));
  await sleep(seconds * 1000);
  for (const { server, before } of starts) {
    samples.record(
      { label: `Server CPU time in ${seconds} idle seconds, ms` },
      server.name,
      cpuMs(server.pids()) - before,
    );
  }
}
