import { expect, test } from 'vitest';
import { browserPids, keeperPid } from '../runtime/processes.ts';
import { setUpAgents } from './agents.ts';

const VICTIMS = { browser: (home) => browserPids(home)[0], keeper: keeperPid };

test('after a crash each client is in its own tab again, and its first action is refused', async () => {
  const { stage, site, startAgent, saved, allGone } = await setUpAgents();
  const agents = await Promise.all([startAgent(), startAgent()]);
  const numbers = () => Promise.all(agents.map((agent) => agent.tabNumber()));
  // The second agent gets the first tab, and both are at one address.
  await agents[1].draft('b');
  await agents[0].draft('a');
  const before = await numbers();
  expect(new Set([...before, undefined]).size).toBe(3);
  await expect.poll(() => saved().tabs).toHaveLength(2);

  for (const [name, victim] of Object.entries(VICTIMS)) {
    await agents[0].call('extract_evaluate', { code: 'upload.click()' });
    await expect.poll(() => site.requests.splice(0)).toContain('/slow-upload');
    await agents[0].call('extract_snapshot');
    process.kill(victim(stage.home), 'SIGKILL');
    await allGone();

    const refusals = await Promise.all(agents.map((agent) => agent.fails('interact_click', { target: '#send' })));
    for (const refusal of refusals)
      expect(refusal, name).toMatchObject({ code: 'page_reloaded', message: expect.stringContaining('"Send" [e') });
    expect(refusals.map(({ message }) => message.includes('/slow-upload was cut off'))).toEqual([true, false]);
    expect(await numbers(), name).toEqual(before);
    expect(site.reports).toEqual([]);
  }
  await agents[0].call('interact_type', { target: '#text', text: 'again' });
  expect(await agents[1].evaluate('text.value')).toBe('');
});

test.for(['SIGKILL', 'SIGTERM'])(
  'a browser that gets %s while a page loads is no fault of the site',
  async (signal) => {
    const { stage, site, startAgent, allGone } = await setUpAgents();
    site.routes['/fatal'] = () => process.kill(VICTIMS.browser(stage.home), signal);
    const agent = await startAgent();
    expect(await agent.fails('nav_goto', { url: site.url('/fatal') })).toMatchObject({
      code: 'tab_closed',
      message: expect.stringContaining('The browser ended'),
    });
    await allGone();
  },
);

test("a client whose tab does not come back gets tab_closed, never another's", { tags: ['long'] }, async () => {
  const { stage, site, startAgent, saved, allGone } = await setUpAgents();
  const [lucky, unlucky] = await Promise.all([startAgent(), startAgent()]);
  await lucky.draft('lucky');
  await expect.poll(() => saved().tabs).toHaveLength(1);
  // Only a tab with a web address is reopened.
  await unlucky.call('nav_tabs', { action: 'new' });
  await unlucky.evaluate(`document.body.innerHTML = '<button id="send">Send</button>'`);
  process.kill(keeperPid(stage.home), 'SIGKILL');
  await allGone();

  expect(await unlucky.fails('interact_click', { target: '#send' })).toMatchObject({ code: 'tab_closed' });
  expect(await unlucky.evaluate('location.href')).toBe('about:blank');
  expect(await lucky.call('extract_snapshot')).toContain('Send');
  expect(site.reports).toEqual([]);
});
