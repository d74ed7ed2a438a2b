import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { isAlive, keeperPid, startDisplay } from '../runtime/processes.ts';
import { setUpAgents } from './agents.ts';

test('a client that exits, is killed, hangs or is suspended changes nothing for another', async () => {
  const { stage, site, startAgent, saved, allGone } = await setUpAgents();
  const [first, writer, other] = await Promise.all([startAgent(), startAgent(), startAgent()]);
  await first.draft('first');
  const send = await writer.draft('writer');
  await other.draft('other');
  const keeper = keeperPid(stage.home);
  await first.close();

  // A script has a DevTools connection of its own, for which each new tab waits.
  const script = await stage.startClient();
  const sleepers = [other.pid, script.child.pid];
  for (const pid of sleepers) process.kill(pid, 'SIGSTOP');
  try {
    expect(await writer.call('nav_tabs', { url: site.url('/note?new') })).toContain('Send');
  } finally {
    for (const pid of sleepers) process.kill(pid, 'SIGCONT');
  }
  script.child.kill('SIGKILL');

  await other.call('browser_run_code', { code: 'Promise.reject(1); return 1' });
  expect(await other.fails('browser_run_code', { code: 'process.exit(3)' })).toMatchObject({ code: 'code_failed' });
  const code = `await fetch('${site.url('/looping')}?' + process.pid); for (;;);`;
  let looping = 0;
  site.routes['/looping'] = ({ url }, response) => ((looping = Number(url.split('?')[1])), response.end());
  const hanging = other.fails('browser_run_code', { code });
  await expect.poll(() => looping).not.toBe(0);
  await writer.call('nav_tabs', { action: 'close' });
  process.kill(other.pid, 'SIGKILL');
  await hanging;
  await expect.poll(() => isAlive(looping)).toBe(false);

  await writer.call('interact_click', { target: send });
  await expect.poll(() => site.reports).toEqual(["sent writer's draft from writer"]);
  expect(keeperPid(stage.home)).toBe(keeper);

  await writer.call('nav_goto', { url: site.url('/login') });
  process.kill(writer.pid, 'SIGKILL');
  await allGone(keeper);
  expect(saved().cookies).toMatchObject([{ name: 'sid', value: 's3ss10n' }]);
});

test("a tab's history is there for whoever asks, and each client keeps its own tools, policy and log", async () => {
  const { stage, site, startAgent } = await setUpAgents();
  const [page] = (await stage.launch()).context.pages();
  await page.goto(site.url('/note'));
  await page.evaluate(() => fetch('/missing').then(() => console.error('before any agent')));

  const config = join(stage.cwd, 'strict.toml');
  writeFileSync(config, `[policy]\nallow = ["${site.url('', 'localhost')}"]\n`);
  const log = join(stage.cwd, 'strict.log');
  const [free, strict] = await Promise.all([
    startAgent(),
    startAgent({ config, tools: '-extract_html', env: { SZKRABOK_DEBUG: log } }),
  ]);
  expect(await free.call('extract_network')).toMatch(/404.*\/missing|\/missing.*404/);
  expect(await free.call('extract_console')).toContain('before any agent');

  await strict.call('nav_goto', { url: site.url('/note', 'localhost') });
  expect(await strict.fails('nav_goto', { url: site.url('/note') })).toMatchObject({ code: 'denied' });
  expect(await free.call('nav_goto', { url: site.url('/note') })).toContain('Send');

  expect(await free.call('extract_html')).toContain('<textarea');
  for (const tool of ['extract_html', 'browser_run_code']) {
    const args = tool === 'extract_html' ? {} : { code: '1' };
    expect(await strict.fails('browser_more', { tool, arguments: args })).toMatchObject({ code: 'denied' });
    const refusal = await strict.fails('workflow_steps', { steps: [{ operation: tool, args }] });
    expect(refusal.message).toContain(`${tool} is off`);
  }

  site.routes['/door'] = `<input type="password" id="key" oninput="fetch('/slow-upload/' + value)">`;
  site.routes['/slow-upload/hunter2hunter2'] = (_, response) => void setTimeout(() => response.end(), 300);
  await strict.call('nav_goto', { url: site.url('/door', 'localhost') });
  await strict.call('interact_type', { target: '#key', text: 'hunter2hunter2' });
  const logged = readFileSync(log, 'utf8');
  expect(logged).toMatch(/nav_goto failed with denied[^]*interact_type\(.*text.*\)[^]*waited \d+ ms for/);
  expect(logged).not.toMatch(/hunter2|extract_network/);
});

test("an agent's new tab leaves the keyboard with the person, and works unseen", { tags: ['long'] }, async () => {
  const { DISPLAY, stop } = await startDisplay();
  onTestFinished(stop);
  const { stage, site, startAgent } = await setUpAgents({ DISPLAY, SZKRABOK_HEADLESS: 'false' });
  const xdotool = (...args: string[]) => promisify(execFile)('xdotool', args, stage);
  site.routes['/letter'] = '<textarea style="position: fixed; inset: 0"></textarea>';
  const [page] = (await stage.launch()).context.pages();
  await page.goto(site.url('/letter'));
  const written = () => page.locator('textarea').inputValue();
  await xdotool('mousemove', '400', '400', 'click', '1', 'type', 'Dear');
  await expect.poll(written).toBe('Dear');

  const agent = await startAgent();
  const send = await agent.draft('agent');
  await xdotool('type', ' Ada');
  await agent.call('interact_click', { target: send });
  await agent.call('nav_tabs', { url: site.url('/note?second') });
  await agent.call('extract_screenshot');
  await xdotool('type', ', hello');
  await expect.poll(written).toBe('Dear Ada, hello');
  expect(site.reports).toEqual(["sent agent's draft from agent"]);
});
