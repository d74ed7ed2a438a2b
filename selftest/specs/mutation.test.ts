// @module-tag long
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { setUpAgent } from '../driver/agent.ts';
import { replay } from '../driver/replay.ts';
import { startSite } from '../support/site.ts';
import { type Flow, FLOWS, type Keep } from './flows.ts';
import { record } from './recorder.ts';

/** An assertion that should fail gets little time, once the application has broken the value. */
const PATIENCE_MS = { usual: 15_000, broken: 1_500 };

const { agent, site, sandbox } = await setUpAgent();
const faithful: Keep = (values) => values;

async function exported({ app, acts }: Flow) {
  Object.assign(site.routes, app(faithful));
  await agent.call('nav_goto', { url: site.url('/start') });
  for (const [kind, target, value] of acts) {
    if (kind === 'upload') writeFileSync(join(sandbox.cwd, value), 'x');
    const args = { type: { text: value }, select: { values: [value] }, upload: { paths: [value] } }[kind];
    await agent.call(`interact_${kind}`, { target, ...args });
  }
  return { spec: (await agent.result('browser_export_test')).data.spec as string, origin: site.url('') };
}

async function recorded({ app, acts }: Flow) {
  const { page, site, finish } = await record(app(faithful));
  for (const [kind, target, value] of acts) {
    if (kind === 'goto') await page.goto(site.url(target));
    else if (kind === 'clickOutside') await page.mouse.click(30, 400);
    else await page.locator(target).click();
    if (kind === 'type') await page.keyboard.type(value);
    // A person looks at the page before going on.
    else await page.waitForLoadState().then(() => page.waitForTimeout(500));
  }
  return { spec: await finish(), origin: site.url('') };
}

test.each(Object.entries(FLOWS))('the spec of %s fails if any input is dropped or changed', async (_, flow) => {
  const { spec, origin } = await (flow.by === 'agent' ? exported(flow) : recorded(flow));
  const context = (await agent.page()).context();

  /** Runs the code on a new copy of the application. */
  async function run(code: string, keep: Keep, env = {}) {
    const copy = await startSite(flow.app(keep));
    onTestFinished(() => copy.close());
    await replay(context, code.replaceAll(origin, copy.url('')), Object.assign(env, { TEST_PASSWORD: 'open-sesame' }));
  }

  async function expectFailure(name: string, value: string, noticedBy: string) {
    const env = { PATIENCE: PATIENCE_MS.usual };
    const hasty = spec.replace(/await expect\(.*/g, (line) =>
      line.includes(noticedBy) ? line.replace('expect', "expect.configure({ timeout: secret('PATIENCE') })") : line,
    );
    const keep: Keep = (values) => {
      if (!(name in values)) return values;
      env.PATIENCE = PATIENCE_MS.broken;
      return { ...values, [name]: value };
    };
    await expect(run(hasty, keep, env), `${name} = "${value}" in\n${spec}`).rejects.toThrow(noticedBy);
    expect(env.PATIENCE).toBe(PATIENCE_MS.broken);
  }

  await run(spec, faithful);
  expect(spec.match(/getByText\('ada'/g)?.length ?? 0, spec).toBeLessThanOrEqual(1);
  await Promise.all(
    Object.entries(flow.inputs).flatMap(([name, [wrong, noticedBy]]) =>
      ['', wrong].map((value) => expectFailure(name, value, noticedBy)),
    ),
  );
});
