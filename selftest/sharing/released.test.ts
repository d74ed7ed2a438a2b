// @module-tag long
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { browserPids, keeperPid } from '../runtime/processes.ts';
import { CLI } from '../support/sandbox.ts';
import { setUpAgents } from './agents.ts';
import { buildReleased, hasReleased } from './released.ts';

describe.runIf(await hasReleased())('a profile is shared with release 0.1.0, given its git history', () => {
  let released: string;
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'szk-released-'));
    released = await buildReleased(folder);
    return () => rmSync(folder, { recursive: true, force: true });
  }, 600_000);

  async function setUp() {
    const all = await setUpAgents();
    const shell =
      (bin: string) =>
      async (...args: string[]) =>
        (await promisify(execFile)(process.execPath, [bin, ...args], all.stage)).stdout.trim();
    const [oldShell, newShell] = [shell(join(released, 'szkrabok.cjs')), shell(CLI)];
    onTestFinished(() => newShell('close', '--all').then());
    return {
      ...all,
      oldShell,
      newShell,
      startOld: () => all.startAgent({ server: join(released, 'szkrabok-mcp.js') }),
    };
  }

  test('whose agent came first', async () => {
    const { stage, site, startAgent, startOld } = await setUp();
    const [old, agent] = await Promise.all([startOld(), startAgent()]);
    const oldSend = await old.draft('old');
    await agent.call('nav_goto', { url: site.url('/login') });
    await agent.call('interact_click', { target: await agent.draft('new') });
    await old.call('interact_click', { target: oldSend });
    await expect.poll(() => site.reports).toEqual(["sent new's draft from new", "sent old's draft from old"]);
    expect([browserPids(stage.home).length, keeperPid(stage.home)]).toEqual([1, old.pid]);

    // That release takes the browser with it, which for the new one is a crash.
    await agent.call('nav_goto', { url: site.url('/note?new') });
    await old.close();
    expect(await agent.fails('interact_click', { target: '#send' })).toMatchObject({ code: 'page_reloaded' });
    expect(await agent.evaluate('location.search + document.cookie')).toBe('?newsid=s3ss10n');
  });

  test('whose agent came second, and holds the browser when the first goes', async () => {
    const { stage, site, startAgent, startOld, saved, allGone } = await setUp();
    const [old, agent] = await Promise.all([startOld(), startAgent()]);
    await agent.call('nav_goto', { url: site.url('/login') });
    const send = await old.draft('old');
    const keeper = keeperPid(stage.home);
    await agent.close();
    await old.call('interact_click', { target: send });
    await expect.poll(() => site.reports).toEqual(["sent old's draft from old"]);
    await old.close();
    await allGone(keeper);
    expect(saved().cookies).toMatchObject([{ name: 'sid' }]);
  });

  test.for(['old', 'new'])('on the command line, with the %s one first', async (which) => {
    const { stage, site, oldShell, newShell, allGone } = await setUp();
    const [first, second] = which === 'old' ? [oldShell, newShell] : [newShell, oldShell];
    await first('goto', site.url('/note'));
    await first('type', '#text', 'unsent');
    const keeper = keeperPid(stage.home);
    expect(await second('eval', 'text.value')).toBe('unsent');
    expect(await first('eval', 'text.value')).toBe('unsent');
    expect(keeperPid(stage.home)).toBe(keeper);
    await newShell('close');
    await allGone(keeper);
  });
});
