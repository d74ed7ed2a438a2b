import { connect } from '../contestants/connection.ts';
import { speaksMcp, type McpContestant } from '../contestants/contestant.ts';
import { inTurn } from '../contestants/index.ts';
import { cpuMs, residentMb, withDescendants } from '../measure/processes.ts';
import type { Metric } from '../measure/samples.ts';
import { tokens } from '../measure/tokens.ts';
import type { Run } from './suite.ts';

const against = 'playwright-mcp';
const FIRST_PAGE = { label: 'Spawn to first page, ms', against, goal: 1.1 };

interface Start {
  listedMs: number;
  openedMs: number;
  memory: number;
  cpu: number;
  listTokens: number;
  instructionTokens: number;
}

async function startOnce(contestant: McpContestant, { site }: Run): Promise<Start> {
  const started = performance.now();
  await using server = await connect(contestant);
  const { tools } = await server.client.listTools();
  const listedMs = performance.now() - started;
  await server.send(server.says.open(site.url('/login')));
  return {
    listedMs,
    openedMs: performance.now() - started,
    memory: residentMb(server.pids()),
    cpu: cpuMs(withDescendants(server.pids())),
    listTokens: tokens(JSON.stringify(tools)),
    instructionTokens: tokens(server.client.getInstructions() ?? ''),
  };
}

/** One start of each before any suite. It fills the disk cache, and what szkrabok keeps from its first start ever. */
export async function firstStart(run: Run): Promise<void> {
  const { samples } = run;
  const time = { label: 'First start ever: spawn to first page, ms', against };
  for (const contestant of run.contestants.filter(speaksMcp)) {
    await samples.attempt(time, contestant.name, async () => {
      const { openedMs, memory } = await startOnce(contestant, run);
      samples.record(time, contestant.name, openedMs);
      samples.record({ label: 'First start ever: server memory, MB', against }, contestant.name, memory);
    });
  }
}

async function recordStart(contestant: McpContestant, run: Run): Promise<void> {
  const { listedMs, openedMs, memory, cpu, listTokens, instructionTokens } = await startOnce(contestant, run);
  const record = (metric: Metric, value: number): void => run.samples.record(metric, contestant.name, value);
  record({ label: 'Default tool list, tokens', goal: 0.5 }, listTokens);
  record({ label: 'With the instructions, tokens' }, listTokens + instructionTokens);
  record({ label: 'Spawn to tool list, ms', against, goal: 0.6 }, listedMs);
  record(FIRST_PAGE, openedMs);
  record({ label: 'CPU time to first page, server and browser, ms', against }, cpu);
  record({ label: 'Server memory at first page, MB', against, goal: 1.5 }, memory);
}

/** A new server and a new profile for each sample. */
export async function startup(run: Run): Promise<void> {
  for (let round = 0; round < run.runs; round++) {
    for (const contestant of inTurn(run.contestants.filter(speaksMcp), round)) {
      await run.samples.attempt(FIRST_PAGE, contestant.name, () => recordStart(contestant, run));
    }
  }
}
