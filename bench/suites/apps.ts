import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Application } from '../apps/application.ts';
import { gitea } from '../apps/gitea.ts';
import { installAdvice, start, type Started } from '../apps/start.ts';
import type { Caller, Exchange } from '../contestants/connection.ts';
import { inTurn } from '../contestants/index.ts';
import { GITEA_PAGES } from '../jobs/gitea.ts';
import { JOBS, type JobName } from '../jobs/index.ts';
import type { Job } from '../jobs/job.ts';
import type { Metric, Samples } from '../measure/samples.ts';
import { costOf, tokens } from '../measure/tokens.ts';
import { transcriptOf } from '../measure/transcript.ts';
import { Attempt } from '../paths/attempt.ts';
import { ENTRANTS, type Entrant } from '../paths/index.ts';
import { saveResult } from '../workspace.ts';
import type { Run } from './suite.ts';

const TEN_PAGES = 'ten-pages';
export const JOB_NAMES = [TEN_PAGES, ...Object.keys(JOBS)];

const GOALS = { tokens: 0.5, calls: 0.6, ms: 0.8 };
const UNITS = ['tokens', 'calls', 'ms'] as const;
/** How long an application gets to store what its page already shows. */
const CHECK_LIMIT_MS = 5000;

type Cost = Record<(typeof UNITS)[number], number>;

const isJob = (name: string): name is JobName => name in JOBS;
const applicationOf = (name: string): Application => (isJob(name) ? JOBS[name].application : gitea);
const applicationsOf = (names: string[]): Application[] => [...new Set(names.map(applicationOf))];

/** What to install for these jobs, or nothing. */
export const adviceFor = (names: string[]): string => installAdvice(applicationsOf(names)).join('\n');

async function loggedIn(entrant: Entrant, { loginUrl }: Started): Promise<Caller> {
  const caller = await entrant.connect();
  try {
    await caller.send(entrant.begin(loginUrl));
    return caller;
  } catch (error) {
    await caller[Symbol.asyncDispose]();
    throw error;
  }
}

async function check(job: Job, instance: Started): Promise<void> {
  const deadline = Date.now() + CHECK_LIMIT_MS;
  for (;;) {
    try {
      return await job.check(instance);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(250);
  }
}

async function readTenPages(entrant: Entrant, instance: Started, samples: Samples): Promise<void> {
  if (!entrant.read) return;
  await using caller = await loggedIn(entrant, instance);
  const all: Exchange[] = [];
  try {
    for (const path of GITEA_PAGES) {
      for (const call of entrant.read(instance.origin + path)) all.push(await caller.send(call));
      assert.doesNotMatch(all.at(-1)?.text ?? '', /Sign In|Page Not Found/, `${path} is not a logged-in page.`);
    }
  } finally {
    saveResult(`${entrant.name}.apps.${TEN_PAGES}.txt`, transcriptOf(all));
  }
  const against = 'agent-browser';
  const text = all.reduce((sum, reply) => sum + tokens(reply.text), 0);
  samples.record({ label: `${TEN_PAGES}, tokens`, against, goal: 0.3 }, entrant.name, text);
  samples.record({ label: `${TEN_PAGES}, ms`, against, goal: 1 }, entrant.name, costOf(all).ms);
}

async function doJob(entrant: Entrant, name: JobName, instance: Started, samples: Samples): Promise<Cost | undefined> {
  const job = JOBS[name];
  const path = entrant.paths[name];
  const file = `${entrant.name}.apps.${name}.txt`;
  const metric = (unit: string): Metric => ({ label: `${name}, ${unit}` });
  if ('noWay' in path) {
    saveResult(file, `${job.wording}\n\nFailed: ${path.noWay}\n`);
    samples.recordUnable(metric('tokens'), entrant.name);
    return undefined;
  }

  await using caller = await loggedIn(entrant, instance);
  const attempt = new Attempt(caller, entrant.ref, { url: instance.origin + job.start, wording: job.wording });
  let outcome = 'Done.';
  try {
    await path(attempt);
    assert.ok(job.sign.test(attempt.lastReply), `The last reply does not show that the job is done, as ${job.sign}.`);
    await check(job, instance);
  } catch (error) {
    outcome = `Failed: ${error}`;
    throw error;
  } finally {
    saveResult(file, `${job.wording}\n\n${transcriptOf(attempt.exchanges)}\n${outcome}\n`);
  }
  const cost = { ...costOf(attempt.exchanges), calls: attempt.exchanges.length };
  for (const unit of UNITS) samples.record(metric(unit), entrant.name, cost[unit]);
  return cost;
}

/** szkrabok against each peer, over the jobs that both did. */
function recordTotals(done: Map<string, Map<string, Cost>>, samples: Samples): void {
  const ours = done.get('szkrabok');
  for (const [peer, theirs] of done) {
    const shared = [...theirs.keys()].filter((name) => ours?.has(name));
    if (peer === 'szkrabok' || shared.length === 0) continue;
    for (const unit of UNITS) {
      const metric = {
        label: `Jobs that ${peer} also did (${shared.length}), ${unit}`,
        against: peer,
        goal: GOALS[unit],
      };
      for (const who of ['szkrabok', peer]) {
        const total = shared.reduce((sum, name) => sum + (done.get(who)?.get(name)?.[unit] ?? 0), 0);
        samples.record(metric, who, total);
      }
    }
  }
}

/** Jobs on real applications. Each contestant gets a new copy of the application, and a new browser for each job. */
export async function apps({ samples, contestants, jobs, runs }: Run): Promise<void> {
  const advice = adviceFor(jobs);
  if (advice) throw new Error(advice);
  const entrants = ENTRANTS.filter(({ name }) => contestants.some((contestant) => contestant.name === name));
  const chosen = JOB_NAMES.filter((name) => jobs.includes(name));
  for (let round = 0; round < runs; round++) {
    const done = new Map(entrants.map(({ name }) => [name, new Map<string, Cost>()]));
    for (const [index, application] of applicationsOf(chosen).entries()) {
      for (const entrant of inTurn(entrants, round + index)) {
        using instance = await start(application);
        for (const name of chosen.filter((job) => applicationOf(job) === application)) {
          await samples.attempt({ label: `${name}, tokens` }, entrant.name, async () => {
            if (!isJob(name)) return readTenPages(entrant, instance, samples);
            const cost = await doJob(entrant, name, instance, samples);
            if (cost) done.get(entrant.name)?.set(name, cost);
          });
        }
      }
    }
    recordTotals(done, samples);
  }
}
