import { connect } from '../contestants/connection.ts';
import { speaksMcp, type McpContestant } from '../contestants/contestant.ts';
import { inTurn } from '../contestants/index.ts';
import { residentMb } from '../measure/processes.ts';
import { Samples } from '../measure/samples.ts';
import { tokens } from '../measure/tokens.ts';
import type { Run } from './suite.ts';

const against = 'playwright-mcp';
const FIRST_PAGE = { label: 'Spawn to first page, ms', against, goal: 1 };

async function startOnce(contestant: McpContestant, url: string, samples: Samples): Promise<void> {
  const started = performance.now();
  await using server = await connect(contestant);
  const { tools } = await server.client.listTools();
  const listed = performance.now();
  await server.send(server.says.open(url));
  const opened = performance.now();

  const { name } = server;
  const list = tokens(JSON.stringify(tools));
  samples.record({ label: 'Default tool list, tokens', goal: 0.4 }, name, list);
  samples.record(
    { label: 'With the instructions, tokens' },
    name,
    list + tokens(server.client.getInstructions() ?? ''),
  );
  samples.record({ label: 'Spawn to tool list, ms', against, goal: 0.6 }, name, listed - started);
  samples.record(FIRST_PAGE, name, opened - started);
  samples.record({ label: 'Server memory at first page, MB', against, goal: 1 }, name, residentMb(server.pids()));
}

/** A cold server with a new profile. A first round, not counted, fills the disk cache for everyone. */
export async function startup({ site, samples, contestants, runs, quick }: Run): Promise<void> {
  for (let run = quick ? 0 : -1; run < runs; run++) {
    const sink = run < 0 ? new Samples() : samples;
    for (const contestant of inTurn(contestants.filter(speaksMcp), run)) {
      await sink.attempt(FIRST_PAGE, contestant.name, () => startOnce(contestant, site.url('/login'), sink));
    }
  }
}
