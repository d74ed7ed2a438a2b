import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { CliDialect, Contestant } from '../contestants/contestant.ts';
import { inTurn } from '../contestants/index.ts';
import { refIn } from '../contestants/refs.ts';
import type { Metric, Samples } from '../measure/samples.ts';
import { environmentOf, newHome } from '../workspace.ts';
import type { Run } from './suite.ts';

/** A warm command is short, so one run takes this many samples of it. */
const SAMPLES_PER_RUN = 4;

const execute = promisify(execFile);
const warm = (command: string): Metric => ({ label: `Warm ${command}, ms`, against: 'agent-browser-node', goal: 1 });

interface Shell {
  name: string;
  ref: RegExp;
  says: CliDialect;
  run(...args: string[]): Promise<string>;
}

function shellOf({ name, ref, cli: says }: Contestant): Shell[] {
  if (!says) return [];
  const home = newHome();
  says.prepare?.(home);
  const [program, ...prefix] = says.command;
  const options = { cwd: home, env: environmentOf(home), timeout: 90_000 };
  return [{ name, ref, says, run: async (...args) => (await execute(program, [...prefix, ...args], options)).stdout }];
}

async function warmCommands({ name, ref, says, run }: Shell, samples: Samples): Promise<void> {
  await samples.time(warm('eval'), name, () => run('eval', 'document.title'));
  const snapshot = await samples.time(warm('snapshot'), name, () => run('snapshot'));
  const target = says.target(refIn(snapshot, ref, 'button "Show hint"'));
  await samples.time(warm('click'), name, () => run('click', target));
}

/** Whole commands, from spawn to exit, against a browser that is already open. */
export async function cli({ site, samples, contestants, runs }: Run): Promise<void> {
  const shells = contestants.flatMap(shellOf);
  const opening = { label: 'Cold open, ms' };
  for (const { name, says, run } of shells) {
    await samples.attempt(opening, name, () =>
      samples.time(opening, name, () => run(...says.open(site.url('/login')))),
    );
  }
  for (let round = 0; round < runs * SAMPLES_PER_RUN; round++) {
    for (const shell of inTurn(shells, round)) {
      await samples.attempt(warm('click'), shell.name, () => warmCommands(shell, samples));
    }
    const bareNode = (): Promise<unknown> => execute(process.execPath, ['--eval', ''], { env: {} });
    await samples.time(warm('eval'), 'bare Node', bareNode);
  }
  for (const { name, run } of shells) await samples.attempt({ label: 'Close' }, name, () => run('close'));
}
