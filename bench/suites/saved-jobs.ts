import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { chromium, type Page } from 'playwright-core';
import { installAdvice, start, type Started } from '../apps/start.ts';
import { type Change, changesFor, NEW_NAME, STATES } from '../chores/changes.ts';
import { type Chore, type Values, verb } from '../chores/chore.ts';
import { CHORES } from '../chores/index.ts';
import { connect, type Connection, type Exchange, Refusal } from '../contestants/connection.ts';
import { szkrabok } from '../contestants/szkrabok.ts';
import type { Samples } from '../measure/samples.ts';
import { costOf } from '../measure/tokens.ts';
import { transcriptOf } from '../measure/transcript.ts';
import { CHROMIUM, environmentOf, saveResult } from '../workspace.ts';
import type { Run } from './suite.ts';

const ROWS = 10;
const GOAL = 1.2;

/** One chore in one application, with an agent that is logged in there. */
class Trial {
  readonly exchanges: Exchange[] = [];
  private count = 10;

  constructor(
    readonly name: string,
    readonly chore: Chore,
    readonly instance: Started,
    readonly agent: Connection,
  ) {}

  async next(): Promise<Values> {
    return this.chore.values(++this.count, this.instance);
  }

  async run(code: string): Promise<Exchange & { failed: boolean }> {
    const reply = await this.agent.send(['workflow_run', { code }]).then(
      (exchange) => ({ ...exchange, failed: false }),
      (error: unknown) => (error instanceof Refusal ? { ...error.exchange, failed: true } : Promise.reject(error)),
    );
    this.exchanges.push(reply);
    return reply;
  }

  async succeed(code: string): Promise<Exchange> {
    const reply = await this.run(code);
    assert.ok(!reply.failed, reply.text);
    return reply;
  }

  /** Does the chore once, and saves it. */
  async save(): Promise<void> {
    const params = await this.next();
    await this.succeed(verb('goto', this.instance.origin));
    const { text } = await this.succeed(this.chore.program(params));
    await this.chore.check(this.instance, params, text);
    this.exchanges.push(
      await this.agent.send([
        'browser_more',
        { tool: 'workflow_job', arguments: { action: 'save', name: this.name, params } },
      ]),
    );
  }
}

async function measure(trial: Trial, page: Page, samples: Samples, runs: number): Promise<void> {
  const { name, chore, instance } = trial;
  const values = await trial.next();
  const once = await trial.succeed(verb('job', name, values));
  await chore.check(instance, values, once.text);
  samples.record({ label: `${name}, tokens of its one call` }, 'szkrabok', costOf([once]).tokens);
  await chore.script(page, await trial.next());

  const metric = { label: `${name}, ms a row`, against: 'Playwright script', goal: GOAL };
  // A setting keeps only its last value.
  const isSetting = name === 'function';
  const ways: Record<string, (rows: Values[]) => Promise<string>> = {
    szkrabok: async (rows) => (await trial.succeed(verb('job', name, {}, { rows }))).text,
    ...(!isSetting && {
      'szkrabok, 2 tabs': async (rows: Values[]) =>
        (await trial.succeed(verb('job', name, {}, { rows, tabs: 2 }))).text,
    }),
    async 'Playwright script'(rows) {
      const replies = [];
      for (const row of rows) replies.push(await chore.script(page, row));
      return replies.join('\n');
    },
  };
  for (let round = 0; round < runs; round++) {
    for (const [who, way] of Object.entries(ways)) {
      const rows: Values[] = [];
      while (rows.length < ROWS) rows.push(await trial.next());
      const began = performance.now();
      const reply = await way(rows);
      samples.record(metric, who, (performance.now() - began) / ROWS);
      for (const row of isSetting ? rows.slice(-1) : rows) await chore.check(instance, row, reply);
    }
  }
}

/** Rejects if the job has written anything but what it was asked to. */
async function afterChange(trial: Trial, { data, setting, script }: Change): Promise<'ran' | 'mended' | 'stopped'> {
  const { name, chore, instance, agent } = trial;
  const { SZKRABOK_HOME = '', SZKRABOK_PROFILE = '' } = environmentOf(agent.home);
  const scripts = join(SZKRABOK_HOME, 'profiles', SZKRABOK_PROFILE, 'userscripts');
  const file = join(SZKRABOK_HOME, 'jobs', `${name}.js`);
  const [values, saved] = [await trial.next(), readFileSync(file, 'utf8')];
  const state = (): Promise<unknown> =>
    Promise.all((STATES[chore.application.name] ?? []).map((path) => instance.get(path)));
  await data?.(instance, values);
  if (setting) await trial.succeed(setting[0]);
  mkdirSync(scripts, { recursive: true });
  if (script) writeFileSync(join(scripts, 'change.user.js'), script);
  await sleep(script ? 1_000 : 0);
  try {
    const before = await state();
    const first = await trial.run(verb('job', name, values));
    assert.ok(!first.failed || isDeepStrictEqual(await state(), before), `It wrote before it stopped: ${first.text}`);
    const pick = first.failed && new RegExp(`^(\\d)\\. .*${NEW_NAME}`, 'm').exec(first.text)?.[1];
    const last = pick ? await trial.succeed(verb('job', name, {}, { pick })) : first;
    if (last.failed) return 'stopped';
    await chore.check(instance, values, last.text);
    return pick ? 'mended' : 'ran';
  } finally {
    rmSync(join(scripts, 'change.user.js'), { force: true });
    writeFileSync(file, saved);
    await trial.succeed(
      `${verb('call', 'nav_tabs', { action: 'close' })}${verb('goto', instance.origin)}${setting?.[1] ?? ''}`,
    );
  }
}

/** Ten chores on real applications, each saved once and then run with other values, and on a changed site. */
export async function savedJobs({ samples, runs, jobs }: Run): Promise<void> {
  const chosen = Object.entries(CHORES).filter(([name]) => jobs.includes(name));
  const applications = [...new Set(chosen.map(([, { application }]) => application))];
  assert.equal(installAdvice(applications).join('\n'), '');
  const outcomes: Record<string, string[]> = {};
  for (const application of applications) {
    using instance = await start(application);
    await using agent = await connect(szkrabok);
    await using browser = await chromium.launch({ executablePath: CHROMIUM });
    const page = await browser.newPage({ baseURL: instance.origin });
    await Promise.all([agent.send(agent.says.open(instance.loginUrl)), page.goto(instance.loginUrl)]);
    for (const [name, chore] of chosen.filter(([, each]) => each.application === application)) {
      const trial = new Trial(name, chore, instance, agent);
      await samples.attempt({ label: `${name}, ms a row` }, 'szkrabok', async () => {
        await trial.save();
        await measure(trial, page, samples, runs);
        for (const [what, change] of Object.entries(changesFor(chore)))
          (outcomes[what] ??= []).push(await afterChange(trial, change));
      });
      saveResult(`szkrabok.saved-jobs.${name}.txt`, transcriptOf(trial.exchanges));
    }
  }
  for (const [what, all] of Object.entries(outcomes))
    for (const outcome of ['ran', 'mended', 'stopped'])
      samples.record(
        { label: `${what}: of ${all.length}, ${outcome}` },
        'szkrabok',
        all.filter((each) => each === outcome).length,
      );
}
