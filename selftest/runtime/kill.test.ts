import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@szkrabok/runtime';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { everywhere, startAccounts } from './account.ts';
import { browserPids, createStage, isAlive, keeperPid } from './processes.ts';

const ROUNDS = Number(process.env.SZKRABOK_KILL_ROUNDS ?? 8);
const SEED = Number(process.env.SZKRABOK_KILL_SEED ?? 1);
/** What changed this long ago is promised to last. */
const SETTLE_MS = 1000;
/** A long run is shared out among profiles, which run side by side. */
const PROFILES = Math.ceil(ROUNDS / 50);
const ACCOUNTS = ['a', 'b', 'c'];

const DEATHS = {
  'SIGKILL of every browser process, the keeper and the client': ({ client, keeper, browser }) =>
    [-browser, keeper, client.child.pid].forEach((pid) => process.kill(pid, 'SIGKILL')),
  'SIGKILL of the browser': ({ browser }) => process.kill(browser, 'SIGKILL'),
  'SIGKILL of the keeper': ({ keeper }) => process.kill(keeper, 'SIGKILL'),
  'SIGKILL of the last client': ({ client }) => client.child.kill('SIGKILL'),
  'SIGTERM to the browser': ({ browser }) => process.kill(browser, 'SIGTERM'),
  'SIGTERM to the keeper': ({ keeper }) => process.kill(keeper, 'SIGTERM'),
  'SIGINT to the last client': ({ client }) => client.child.kill('SIGINT'),
  'a clean close': ({ client }) => client.close(),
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
    const [[pid], keeper] = [browserPids(stage.home), keeperPid(stage.home)];
    await sleep(SETTLE_MS);
    const [death, die] = Object.entries(DEATHS)[round % Object.keys(DEATHS).length];
    die({ client, keeper, browser: pid });
    await client.exited;
    await browser.close();
    await expect.poll(() => isAlive(keeper), { message: `the keeper after ${death}` }).toBe(false);
    last = `round ${round} of seed ${seed} (${steps.map(({ action, account }) => `${action} ${account}`).join(', ')}; ${death})`;
  }
}

test(
  `${ROUNDS} rounds of logins, logouts and kills lose nothing and bring nothing back`,
  { timeout: (ROUNDS + 1) * 60_000, tags: ['long'] },
  async () => {
    await Promise.all(Array.from({ length: PROFILES }, (_, index) => play(SEED + index, Math.ceil(ROUNDS / PROFILES))));
  },
);
