import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type Connection } from '../contestants/connection.ts';
import { speaksMcp, type McpContestant } from '../contestants/contestant.ts';
import { inTurn } from '../contestants/index.ts';
import { szkrabok } from '../contestants/szkrabok.ts';
import { residentMb } from '../measure/processes.ts';
import { newHome } from '../workspace.ts';
import type { Run } from './suite.ts';

const CLIENTS = 6;
const KILL_EVERY_MS = 5000;
const against = 'playwright-mcp';
const MEMORY = [
  { agents: 1, label: 'All Node processes, one agent, MB', against, goal: 1.5 },
  { agents: 4, label: 'All Node processes, four agents, MB', against, goal: 0.8 },
];

interface Counts {
  calls: number;
  failed: number;
  wrongTabs: number;
}

interface Worker {
  kill(): Promise<void>;
  finish(): Promise<void>;
}

/** A client that types in its own tab and clicks there, again and again. All the tabs are at one address. */
async function startWorker(name: string, home: string, url: string, counts: Counts): Promise<Worker> {
  const server = await connect(szkrabok, home);
  let state: 'working' | 'finishing' | 'killed' = 'working';

  async function call(tool: string, args: Record<string, unknown>): Promise<string | undefined> {
    try {
      const { text } = await server.send([tool, args]);
      counts.calls++;
      return text;
    } catch (error) {
      if (state === 'killed') return undefined;
      counts.failed++;
      console.error(`${name}: ${String(error).slice(0, 400)}`);
      return undefined;
    }
  }

  async function work(): Promise<void> {
    const tab = /Tab \w+/.exec((await call('nav_goto', { url })) ?? '')?.[0];
    for (let turn = 0; state === 'working'; turn++) {
      const text = `${name}.${turn}.`;
      const typed = await call('interact_type', { target: '#note', text });
      const reply = typed && (await call('interact_click', { target: '#send' }));
      if (reply === undefined || reply.includes(`${tab} sent ${text}`)) continue;
      counts.wrongTabs++;
      console.error(`${name}, in ${tab}, sent ${text} and was told: ${reply.slice(0, 400)}`);
    }
  }

  const working = work();
  return {
    async kill() {
      state = 'killed';
      process.kill(Number(server.pids()[0]), 'SIGKILL');
      await working;
    },
    async finish() {
      state = 'finishing';
      await working;
      await server[Symbol.asyncDispose]();
    },
  };
}

/** The oldest client is the one that is killed, so the first to go is the one that started the browser. */
async function comingAndGoing({ site, samples, quick }: Run): Promise<void> {
  const kills = quick ? 3 : 24;
  const [home, counts] = [newHome(), { calls: 0, failed: 0, wrongTabs: 0 }];
  const start = (number: number): Promise<Worker> => startWorker(`client${number}`, home, site.url('/note'), counts);
  const workers: Worker[] = [];
  try {
    while (workers.length < CLIENTS) workers.push(await start(workers.length));
    for (let kill = 0, began = performance.now(); kill < kills; kill++) {
      await sleep(Math.max(0, began + (kill + 1) * KILL_EVERY_MS - performance.now()));
      await workers.shift()?.kill();
      workers.push(await start(CLIENTS + kill));
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.finish()));
  }
  const record = (label: string, value: number): void => samples.record({ label }, szkrabok.name, value);
  record(`Calls by ${CLIENTS} clients, of which ${kills} were killed and replaced`, counts.calls);
  record('Failed calls', counts.failed);
  record('Clicks in a wrong tab', counts.wrongTabs);
  if (counts.failed + counts.wrongTabs > 0) throw new Error('One client disturbed another.');
}

/** szkrabok's agents share a profile. A peer's browser locks its profile, so each of its agents gets its own. */
async function memoryOf(contestant: McpContestant, agents: number, url: string): Promise<number> {
  const shared = contestant === szkrabok ? newHome() : undefined;
  const servers: Connection[] = [];
  try {
    while (servers.length < agents) {
      const server = await connect(contestant, shared);
      servers.push(server);
      await server.send(server.says.open(url));
    }
    return residentMb([...new Set(servers.flatMap((server) => server.pids()))]);
  } finally {
    for (const server of servers) await server[Symbol.asyncDispose]();
  }
}

export async function sharing(run: Run): Promise<void> {
  const { site, samples, contestants, runs } = run;
  const compared = contestants.filter(speaksMcp).filter(({ name }) => name === szkrabok.name || name === against);
  for (let round = 0; round < runs; round++) {
    for (const { agents, ...metric } of MEMORY) {
      for (const contestant of inTurn(compared, round)) {
        await samples.attempt(metric, contestant.name, async () =>
          samples.record(metric, contestant.name, await memoryOf(contestant, agents, site.url('/login'))),
        );
      }
    }
  }
  if (contestants.includes(szkrabok)) await comingAndGoing(run);
}
