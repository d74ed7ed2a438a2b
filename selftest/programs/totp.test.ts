// @module-tag long
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, expect, test } from 'vitest';
import { setUpAgent } from '../driver/agent.ts';
import { codeAt, createTwoFactorSite, PASSWORD, PERIOD, QUICK_SEED, SEED } from './two-factors.ts';

const { state, routes, reset } = createTwoFactorSite();
const { agent, site, sandbox, configure } = await setUpAgent(routes);
const OWN = `{ totp = "MOCK_SEED", origins = ["${site.url('')}"] }`;
const declare = (otp: string) => configure(`[secrets]\nPASSWORD = "MOCK_PASSWORD"\nOTP = ${otp}`);
const login = { url: site.url('/login'), username: 'ada', password: '{{PASSWORD}}' };
const typeCode = { target: 'Field', text: '{{OTP}}' };
const FIELD = `<label>Field <input oninput="report(value)"></label>`;

beforeEach(() => {
  reset();
  Object.assign(process.env, { MOCK_PASSWORD: PASSWORD, MOCK_SEED: QUICK_SEED });
  declare(OWN);
});

test.each([
  [` ${SEED.toLowerCase().replace(/.{4}/g, '$& ')}====\n`, { period: 30 }],
  [
    `otpauth://totp/A%20B:ada?secret=${SEED}&digits=8&period=60&algorithm=SHA256`,
    { period: 60, digits: 8, algorithm: 'sha256' },
  ],
])('the seed %j gives its code, and neither is shown', async (seed, how) => {
  process.env.MOCK_SEED = seed;
  expect(await agent.show(`${FIELD}<p>Your key is ${SEED}.`)).toContain('Your key is ***.');
  await agent.call('interact_type', typeCode);
  await expect.poll(() => site.reports).toEqual([codeAt(Date.now(), how)]);
  const { spec } = (await agent.result('browser_export_test')).data;
  expect(spec).toContain("secret('TEST_CODE_OTP')");
  expect((await agent.snapshot()) + spec).not.toContain(site.reports[0]);
});

test.each(['not base32!', '234567', `otpauth://hotp/a?secret=${SEED}&counter=1`])('%s is no seed', async (seed) => {
  process.env.MOCK_SEED = seed;
  await agent.show(FIELD);
  const { message } = await agent.fails('interact_type', typeCode);
  expect(message).toContain('what the environment variable MOCK_SEED holds is neither');
});

test('a code that is about to expire is not typed', async () => {
  await agent.show(FIELD);
  const period = PERIOD * 1000;
  await sleep((period * 2 - 1500 - (Date.now() % period)) % period);
  const next = codeAt(Date.now() + period);
  await agent.call('interact_type', typeCode);
  await expect.poll(() => site.reports).toEqual([next]);
});

test('two logins in a row send two codes, from a seed that a program prints', { tags: ['main'] }, async () => {
  const command = JSON.stringify([process.execPath, '-p', 'process.env.MOCK_SEED']);
  declare(`{ totp = { command = ${command} }, origins = ["${site.url('')}"] }`);
  expect(await agent.call('workflow_login', login)).toMatch(/^Logged in[^]*Welcome back/);
  Object.assign(state, { isIn: false, sendsItself: true });
  expect(await agent.call('workflow_login', { ...login, success: 'Welcome' })).toMatch(/^Logged in/);
  expect([state.codes.length, new Set(state.codes).size]).toEqual([2, 2]);
});

test('a secret with no origins is offered, and typed only when it is named', async () => {
  declare('{ totp = "MOCK_SEED" }');
  const { code, message } = await agent.fails('workflow_login', login);
  expect([code, message, state.codes]).toEqual(['needs_code', expect.stringContaining('If {{OTP}} is'), []]);
  expect(await agent.call('workflow_login', { ...login, url: undefined, code: '{{OTP}}' })).toMatch(/^Logged in/);
});

test('a code beside the password is sent with it', async () => {
  expect(await agent.call('workflow_login', { ...login, url: site.url('/one-page') })).toMatch(/^Logged in/);
  expect(state.codes).toHaveLength(1);
});

test('a refused code is followed by one more, and no third', async () => {
  state.refusals = 1;
  expect(await agent.call('workflow_login', login)).toMatch(/^Logged in/);
  Object.assign(state, { isIn: false, refusals: 9 });
  const { code, message } = await agent.fails('workflow_login', login);
  expect([code, message]).toEqual(['login_failed', expect.stringMatching(/did not take the code.*is incorrect/)]);
  expect([state.codes.length, new Set(state.codes).size]).toEqual([4, 4]);
});

test.each([
  `login('ada', '{{PASSWORD}}')`,
  `fill({ Username: 'ada', Password: '{{PASSWORD}}' }, 'Sign in'); fill({ Passcode: '{{OTP}}' }, 'Verify')`,
])('a job renews its login with one that was saved from %s', async (steps) => {
  await agent.call('workflow_run', { code: `goto('${login.url}'); ${steps}` });
  const saved = await agent.result('workflow_job', { action: 'save', name: 'log-in', overwrite: true });
  expect(String(saved.data.code).split('*/\n')[1]?.trim()).toBe(
    `goto('/login');\nlogin('ada', '{{PASSWORD}}', '{{OTP}}');`,
  );
  mkdirSync(join(sandbox.cwd, 'jobs'), { recursive: true });
  const job = `/**\n * @site ${site.url('')}\n * @login log-in\n */\ngoto('/home'); return text('h1');`;
  writeFileSync(join(sandbox.cwd, 'jobs/greet.js'), job);
  state.isIn = false;
  expect(await agent.call('workflow_job', { name: 'greet' })).toContain('Welcome back');
  expect(state.codes).toHaveLength(2);
});
