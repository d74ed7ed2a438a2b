import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { setUpAgent } from './agent.ts';
import { expectSameOnReplay } from './replay.ts';

const VALUE = 'c0rrect horse-Battery';
const FORM = `<label>Key <input></label><label>Again <input></label><p id="echo"></p>
<button onclick="report(echo.textContent = document.querySelector('input').value)">Send</button>`;

const { agent, site, sandbox, configure } = await setUpAgent();
const log = join(sandbox.cwd, 'runs');
const runs = () => (existsSync(log) ? readFileSync(log, 'utf8').length : 0);
const typeKey = { target: 'Key', text: '{{KEY}}' };

/** KEY comes from this script. It notes each run in the folder that it runs in. */
function declare(script: string, more = '') {
  const command = [process.execPath, '-e', `fs.appendFileSync('runs', '.'); ${script}`];
  configure(`[secrets]\nKEY = { command = ${JSON.stringify(command)}${more} }`);
}
const PRINTS = `console.log('\\uFEFF${VALUE}\\r\\nuser: ada')`;

beforeEach(async () => {
  rmSync(log, { force: true });
  await agent.show(FORM);
});

test('a program runs once for a call that types its secret, and nothing shows the value', async () => {
  declare(PRINTS);
  await agent.call('interact_type', { target: 'Key', text: 'plain' });
  expect(runs()).toBe(0);
  const fields = ['Key', 'Again'].map((target) => ({ target, value: '{{KEY}}' }));
  const replies = [await agent.call('workflow_fill_form', { fields }), await agent.click('Send')];
  await expect.poll(() => site.reports).toEqual([VALUE]);
  expect(replies[1]).toContain('{{KEY}}');
  expect(await agent.call('extract_screenshot')).toMatch(/cover/i);
  const { spec } = (await agent.result('browser_export_test')).data;
  expect(spec).toContain("secret('TEST_SECRET_KEY')");
  expect([...replies, await agent.snapshot(), spec].join()).not.toContain('horse');
  expect(runs()).toBe(1);
  await expectSameOnReplay({ agent, site }, { TEST_SECRET_KEY: VALUE });
});

test('it does not run for another origin', async () => {
  declare(PRINTS, ', origins = ["https://shop.example"]');
  expect(await agent.fails('interact_type', typeKey)).toMatchObject({ code: 'denied' });
  expect(runs()).toBe(0);
});

test("it has the caller's environment, and answers a dialog too", async () => {
  declare('console.log(process.env.FROM_CALLER)');
  await agent.show(`<button onclick="report(prompt('Key?'))">Ask</button>`);
  await agent.click('Ask');
  const env = { ...process.env, FROM_CALLER: 'only-the-caller-has-1' };
  await agent.outcome('interact_dialog', { accept: true, text: '{{KEY}}' }, { env });
  await expect.poll(() => site.reports).toEqual([env.FROM_CALLER]);
});

test.each([
  [
    `console.log('leak-1'); console.error('a\\nlocked, leak-1\\n'); process.exitCode = 2`,
    'exited with 2. It said: locked, ***',
  ],
  [`console.log('\\nleak-2')`, 'printed nothing on its first line.'],
])('a failure says why, without the output: %s', async (script, reason) => {
  declare(script);
  const { code, message } = await agent.fails('interact_type', typeKey);
  expect([code, message]).toEqual(['bad_config', expect.stringContaining(reason)]);
  expect(message).not.toContain('leak');
});

test.each([
  ['{ command = ["no-such-manager"] }', 'no-such-manager, which was not found. Install it'],
  ['{ command = ["no-such-manager show shop"] }', 'Give each argument as an item'],
  ['{ command = "pass show shop" }', 'as a list such as ["pass", "show", "shop"]'],
  ['{ command = [] }', 'must be a program and its arguments'],
  ['{ comand = ["pass"] }', 'Did you mean "command"?'],
  ['{ env = "A", totp = "B" }', 'exactly one of env, command and totp'],
  ['{ totp = "JBSWY3DPEHPK3PXP" }', 'not the secret itself'],
])('%s is explained', async (entry, words) => {
  configure(`[secrets]\nKEY = ${entry}`);
  const { message } = await agent.fails('interact_type', typeKey);
  expect(message).toContain(words);
  expect(message).not.toContain('JBSWY');
});

test("a project's entry replaces the person's whole", async () => {
  const own = join(sandbox.home, 'config.toml');
  writeFileSync(own, '[secrets]\nKEY = { env = "UNSET", origins = ["https://shop.example"] }\nOTHER = "UNSET"');
  onTestFinished(() => rmSync(own));
  declare(PRINTS);
  await agent.call('interact_type', typeKey);
  expect((await agent.fails('interact_type', { ...typeKey, text: '{{OTHER}}' })).message).toContain('is not set');
});

test('a program that leaves an agent running is not waited for', async () => {
  declare(
    `child_process.spawn(process.execPath, ['-e', 'setTimeout(() => {}, 8000)'], { stdio: 'inherit', cwd: '/' }).unref(); ${PRINTS}`,
  );
  const began = Date.now();
  await agent.call('interact_type', typeKey);
  expect(Date.now() - began).toBeLessThan(7000);
});

test('nothing is typed into a site that came while the program ran', async () => {
  declare(`fetch('${site.url('/unlock')}').then(() => ${PRINTS})`);
  site.routes['/other'] = `<body onkeydown="report(event.key)">Other`;
  await agent.show('<p>No field');
  const page = await agent.page();
  site.routes['/unlock'] = async (_, response) => (await page.goto(site.url('/other', 'localhost')), response.end());
  expect(await agent.fails('interact_type', { text: '{{KEY}}', insert: true })).toMatchObject({ code: 'navigated' });
  expect(site.reports).toEqual([]);
});

test('a program that is never unlocked is ended in time', { tags: ['long'], timeout: 90_000 }, async () => {
  declare(`fs.writeFileSync('pid', String(process.pid)); ${PRINTS}; setInterval(() => {}, 1000)`);
  const { message } = await agent.fails('interact_type', typeKey);
  expect(message).toMatch(/did not finish in 30 s\. Unlock it, and try again\.$/);
  const pid = Number(readFileSync(join(sandbox.cwd, 'pid'), 'utf8'));
  await expect.poll(() => existsSync(`/proc/${pid}`)).toBe(false);
});
