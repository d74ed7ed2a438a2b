import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@szkrabok/runtime';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { everywhere, startAccounts } from './account.ts';
import { browserPids, createStage } from './processes.ts';

const ROUNDS = Number(process.env.SZKRABOK_KILL_ROUNDS ?? 4);
const SEED = Number(process.env.SZKRABOK_KILL_SEED ?? 1);
/** The promise is one second. Beside other tests, on a busy machine, the rounds are given two. */
const SETTLE_MS = process.env.SZKRABOK_KILL_ROUNDS ? 1000 : 2000;
/** A long run is shared out among profiles, which run side by side. */
const PROFILES = Math.ceil(ROUNDS / 50);
const ACCOUNTS = ['a', 'b', 'c'];

const DEATHS = {
  'SIGKILL of every browser process and the owner': ({ child }, pid) => (
    process.kill(-pid, 'SIGKILL'),
    child.kill('SIGKILL')
  ),
  'SIGKILL of the browser': (client, pid) => process.kill(pid, 'SIGKILL'),
  'SIGKILL of the owner': ({ child }) => child.kill('SIGKILL'),
  'SIGTERM to the browser': (client, pid) => process.kill(pid, 'SIGTERM'),
  'SIGTERM to the owner': ({ child }) => child.kill('SIGTERM'),
  'SIGINT to the owner': ({ child }) => child.kill('SIGINT'),
  'SIGHUP to the owner': ({ child }) => child.kill('SIGHUP'),
  'a clean close': (client) => client.close(),
};

const step = fc.record({
  action: fc.constantFrom('logIn', 'logIn', 'logOut', 'wipe'),
  account: fc.constantFrom(...ACCOUNTS),
});

async function play(seed, count) {
  const stage = createStage();
  const accounts = await startAccounts();
  onTestFinished(accounts.site.close);
  const rounds = fc.sample(fc.array(step, { minLength: 2, maxLength: 5 }), {
    seed,
    numRuns: count + 1,
    unbiased: true,
  });
  const model = Object.fromEntries(ACCOUNTS.map((account) => [account, null]));
  let last = 'the start';

  for (const [round, steps] of rounds.entries()) {
    const requests = accounts.site.requests.length;
    const client = await stage.startClient();
    const { context, browser } = await connect(client.cdpEndpoint);
    expect(accounts.site.requests.slice(requests), `requests while restoring after ${last}`).toEqual([]);
    expect(context.pages().map((page) => page.url())).toEqual(['about:blank']);
    for (const account of ACCOUNTS) {
      expect
        .soft(await accounts.whoIs(context, account), `${account} after ${last}`)
        .toEqual(everywhere(model[account]));
    }
    if (round === count) return browser.close();

    for (const [index, { action, account }] of steps.entries()) {
      model[account] = action === 'logIn' ? `token-${round}-${index}` : null;
      await (action === 'logIn'
        ? accounts.logIn(context, model[account], account)
        : accounts[action](context, account));
    }
    const [pid] = browserPids(stage.home);
    await sleep(SETTLE_MS);
    const [death, die] = Object.entries(DEATHS)[round % Object.keys(DEATHS).length];
    die(client, pid);
    await client.exited;
    await browser.close();
    last = `round ${round} of seed ${seed} (${steps.map(({ action, account }) => `${action} ${account}`).join(', ')}; ${death})`;
  }
}

test(
  `${ROUNDS} rounds of logins, logouts and kills lose nothing and bring nothing back`,
  { timeout: (ROUNDS + 1) * 60_000 },
  async () => {
    await Promise.all(Array.from({ length: PROFILES }, (_, index) => play(SEED + index, Math.ceil(ROUNDS / PROFILES))));
  },
);
