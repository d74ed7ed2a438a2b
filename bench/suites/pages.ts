import { setTimeout as sleep } from 'node:timers/promises';
import { connectAll, type Connection } from '../contestants/connection.ts';
import { speaksMcp } from '../contestants/contestant.ts';
import { inTurn } from '../contestants/index.ts';
import { findRef } from '../contestants/refs.ts';
import { residentMb } from '../measure/processes.ts';
import type { Metric, Samples } from '../measure/samples.ts';
import { tokens } from '../measure/tokens.ts';
import type { BenchPage } from '../site/pages.ts';
import { saveResult } from '../workspace.ts';
import type { Run } from './suite.ts';

const clickTime = ({ name }: BenchPage): Metric => ({
  label: `${name}: click, ms`,
  against: 'devtools-mcp',
  goal: 0.4,
});

async function lookAndClick(server: Connection, page: BenchPage, samples: Samples): Promise<void> {
  const { name, says } = server;
  const snapshot = await server.send(says.snapshot);
  const timeGoal = page.large ? { goal: 0.2 } : { against: 'playwright-mcp', goal: 1 };
  samples.record(
    { label: `${page.name}: snapshot, tokens`, goal: page.large ? 0.25 : undefined },
    name,
    tokens(snapshot.text),
  );
  samples.record({ label: `${page.name}: snapshot, ms`, ...timeGoal }, name, snapshot.ms);
  saveResult(`${name}.${page.name}.snapshot.txt`, snapshot.text);

  let { text } = snapshot;
  if (says.find && !findRef(text, server.refPattern, page.target)) {
    const found = await server.send(says.find(page.search));
    samples.record({ label: `${page.name}: find a control off screen, ms` }, name, found.ms);
    text = found.text;
  }

  const click = await server.send(says.click(server.ref(text, page.target)));
  samples.record(clickTime(page), name, click.ms);
  saveResult(`${name}.${page.name}.click.txt`, click.text);
}

/** A snapshot and a click on each page, with every server at its defaults. */
export async function pages({ site, samples, contestants, pages: chosen, runs }: Run): Promise<void> {
  await using servers = await connectAll(contestants.filter(speaksMcp), site.url('/blank'));
  for (const page of chosen) {
    const opening = { label: `${page.name}: open, ms` };
    for (const { name, says, send } of servers) {
      await samples.attempt(opening, name, () =>
        samples.time(opening, name, () => send(says.open(site.url(page.path)))),
      );
    }
    await sleep(page.drawsForMs ?? 0);
    for (let run = 0; run < runs; run++) {
      for (const server of inTurn(servers, run)) {
        await samples.attempt(clickTime(page), server.name, () => lookAndClick(server, page, samples));
      }
    }
    const memory = { label: `${page.name}: server memory, MB`, against: 'playwright-mcp', goal: 1.5 };
    for (const server of servers) samples.record(memory, server.name, residentMb(server.pids()));
  }
}
