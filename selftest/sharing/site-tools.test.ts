// @module-tag long
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keeperPid } from '../runtime/processes.ts';
import { setUpAgents } from './agents.ts';

const more = (agent, tool, args = {}) => agent.call('browser_more', { tool, arguments: args });

test('after a kill, what was cleared is still gone, and a video leaves no file', async () => {
  const { stage, site, startAgent, allGone } = await setUpAgents();
  const first = await startAgent();
  await first.call('nav_goto', { url: site.url('/login') });
  await first.evaluate(`document.cookie = 'kept=yes'; localStorage.gone = localStorage.kept = 'yes'`);
  // A clean close puts all of it in Chromium's own files, which are slow to forget.
  await first.close();
  await allGone();

  const second = await startAgent();
  await second.call('nav_goto', { url: site.url('/note') });
  await more(second, 'browser_video', { action: 'start', path: 'demo.webm' });
  for (const name of ['sid', 'gone']) await more(second, 'browser_storage', { action: 'clear', name });
  const pid = keeperPid(stage.home);
  process.kill(pid, 'SIGKILL');
  await allGone(pid);

  const third = await startAgent();
  await third.call('nav_goto', { url: site.url('/note') });
  expect(await third.evaluate('[document.cookie, { ...localStorage }]')).toEqual(['kept=yes', { kept: 'yes' }]);
  expect(readdirSync(stage.cwd).filter((name) => name.includes('demo'))).toEqual([]);
});

test("a server that exits takes its emulation along, and the last one's video is saved", async () => {
  const { stage, site, startAgent, allGone } = await setUpAgents();
  const [stays, leaves] = [await startAgent(), await startAgent()];
  await stays.call('nav_goto', { url: site.url('/note') });
  const width = await stays.evaluate('innerWidth');
  await more(leaves, 'browser_resize', { width: 390, height: 844, tab: '/note' });
  expect(await stays.call('extract_evaluate', { code: 'innerWidth' })).toBe('390\n(emulating: 390×844)');
  await leaves.close();
  await expect.poll(() => stays.evaluate('innerWidth')).toBe(width);

  await more(stays, 'browser_video', { action: 'start', path: 'last.webm' });
  await stays.close();
  await allGone();
  expect(readdirSync(stage.cwd)).toContain('last.webm');
});
