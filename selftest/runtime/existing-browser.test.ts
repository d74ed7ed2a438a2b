// @module-tag long
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CLI } from '../support/sandbox.ts';
import { everywhere, startAccounts } from './account.ts';
import { clickingAllow, startEverydayChrome } from './everyday-chrome.ts';
import { createStage, startBrowserAtUrl } from './processes.ts';

const run = promisify(execFile);
const accounts = await startAccounts({
  '/mine': '<title>Mine</title><h1>My own tab</h1><script>report("shown")</script>',
});
afterAll(accounts.site.close);

test(
  'a browser at a CDP URL is shared as it is: not closed, not disguised, its cookies neither copied nor replaced',
  { timeout: 120_000 },
  async () => {
    const { browser: other, remote } = await startBrowserAtUrl();
    const stage = createStage();
    const local = await stage.launch();
    await accounts.logIn(local.context, 'ours');
    await local.close();
    const before = readFileSync(stage.file('default', 'state.json'), 'utf8');

    const first = await stage.launch({ remote, preset: 'windows' });
    expect(first.notices).toEqual([expect.stringContaining('do not apply')]);
    expect(await accounts.whoIs(first.context)).toEqual(everywhere(null));
    expect(await first.context.pages()[0].evaluate(() => navigator.userAgent)).toContain('HeadlessChrome');
    await accounts.logIn(first.context, 'theirs');
    await expect(stage.launch({ remote, reuse: false })).rejects.toThrow('cannot be cloned');
    await first.close();
    expect(readFileSync(stage.file('default', 'state.json'), 'utf8')).toBe(before);

    const second = await stage.launch({ remote });
    expect(await accounts.whoIs(second.context)).toEqual(everywhere('theirs'));
    await other.stop();
    expect(await second.closed).toBe('lost');
  },
);

test(
  'the everyday Chrome asks once for a whole run of commands, and stays open after it',
  { timeout: 240_000 },
  async () => {
    const { DISPLAY, everyday } = await startEverydayChrome(accounts.url('a', '/mine'));
    await expect.poll(() => accounts.site.reports, { timeout: 60_000 }).toEqual(['shown']);
    const stage = createStage({ DISPLAY, CHROME_USER_DATA_DIR: everyday.folder });
    await expect(
      stage.launch({ remote: 'chrome', env: { ...stage.env, CHROME_USER_DATA_DIR: stage.cwd } }),
    ).rejects.toThrow('chrome://inspect');
    const szkrabok = async (...args) =>
      (await run(process.execPath, [CLI, '--remote', 'chrome', ...args], stage)).stdout;
    onTestFinished(() => szkrabok('close'));

    expect(await clickingAllow(DISPLAY, szkrabok('snapshot'))).toContain('My own tab');
    expect(await szkrabok('goto', accounts.url('b'))).toContain('Home');
    expect(await szkrabok('eval', 'location.hostname')).toContain('b.localhost');
    expect(await (await stage.launch()).context.pages()[0].title()).toMatch(/Mine|Home/);
    await szkrabok('close');
    expect(everyday.isRunning()).toBe(true);
    expect(existsSync(stage.file('default', 'state.json'))).toBe(false);
  },
);
