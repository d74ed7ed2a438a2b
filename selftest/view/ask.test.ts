import { expect, test } from 'vitest';
import { szkrabok } from '../annotate/studio.ts';
import { CODE, PASSWORD } from './pages.ts';
import { setUp, useViewers } from './viewer.ts';

const openView = useViewers();

test('a person logs in with a password and a code while the agent waits, and the login outlasts a restart', async () => {
  const { startAgent } = await setUp();
  const agent = await startAgent();
  await agent.goto('/login');
  const text = 'Please log in <b>now</b>';
  const first = await agent.call('session_ask', { text });
  expect(first.data.status).toBe('waiting');
  expect(first.text).toContain(first.data.address);

  const asked = agent.call('session_ask', { text });
  const viewer = await openView(first.data.address);
  const { keyboard } = viewer.page;
  await viewer.sees(text);
  await viewer.seesTab('Sign in');
  await viewer.clickRow(0);
  await keyboard.type('ann');
  await viewer.clickRow(1);
  await keyboard.type(`${PASSWORD}\n`);
  await viewer.seesTab('Second step');
  await viewer.clickRow(0);
  await keyboard.type(CODE);

  await expect.poll(async () => (await agent.call('extract_snapshot')).text).toMatch(/"Code" .*(•|\*|hidden|masked)/);
  const meanwhile = [await agent.call('extract_snapshot'), await agent.call('extract_html')];
  expect((await agent.call('extract_screenshot')).text).toContain('grey boxes cover secrets');
  expect((await agent.fails('extract_pdf')).code).toBe('denied');

  await keyboard.press('Enter');
  await viewer.seesTab('Checked');
  await viewer.page.getByLabel('Your message').fill('All yours');
  await viewer.button('Done').click();
  const answer = await asked;
  expect(answer.data).toMatchObject({ status: 'done', words: 'All yours' });
  expect(answer.text).toContain('accepted');
  const later = [await agent.call('extract_network'), await agent.call('nav_tabs'), await agent.call('extract_text')];
  await viewer.sees('Read the text');
  const told = JSON.stringify([meanwhile, answer, later, await viewer.page.locator('.feed').innerText()]);
  expect(told).not.toContain(CODE);
  expect(told).not.toContain('horse');
  expect((await agent.call('extract_screenshot')).images).toHaveLength(1);

  await agent.close();
  expect((await (await startAgent()).goto('/account')).text).toContain('Welcome back');
});

test('an answer that comes between two calls is kept, and declining fails the command', async () => {
  const { stage, site, startView } = await setUp();
  const viewer = await openView((await startView()).address);
  await szkrabok(stage, 'goto', site.url('/note'));
  const waiting = await szkrabok(stage, 'ask', 'Buy it?', '--timeout', '0');
  expect(waiting).toMatchObject({ code: 1, stdout: expect.stringContaining('waiting') });
  await viewer.page.getByLabel('Your message').fill('Too dear');
  await viewer.button('Decline').click();
  await viewer.button('Decline').waitFor({ state: 'detached' });
  expect(await szkrabok(stage, 'ask', 'Buy it?')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/declined.*Too dear[^]*button "Send"/),
  });

  const confirmed = szkrabok(stage, 'ask', 'And the cheap one?');
  await viewer.sees('And the cheap one?');
  await viewer.button('Done').click();
  expect((await confirmed).code).toBe(0);
  await szkrabok(stage, 'close');
});

test(
  'a login in a new tab is told, Enter answers, and Activity has question and answer',
  { tags: ['long'] },
  async () => {
    const { site, startAgent } = await setUp();
    const [agent, other] = [await startAgent(), await startAgent()];
    await agent.goto('/account');
    const text = 'Please log in';
    const viewer = await openView((await agent.call('session_ask', { text })).data.address);
    await viewer.sees(/Asked you: “Please log in”\s+You have not answered yet/);
    const asked = agent.call('session_ask', { text });
    await other.goto('/note');
    await viewer.button('Open a tab').click();
    await viewer.seesTab('New tab');
    await viewer.go(site.url('/login'));
    await viewer.seesTab('Sign in');
    await viewer.page.getByLabel('Your message').fill('I am in');
    await viewer.page.keyboard.press('Enter');
    const answer = await asked;
    expect(answer.data).toMatchObject({ status: 'done', words: 'I am in' });
    expect(answer.text).toContain(`They opened tab 3 at ${site.url('/login')}. If they logged in there`);
    await viewer.sees(/Asked you: “Please log in”\s+You pressed Done: “I am in”/);
    expect(await viewer.page.getByText('Asked you').count()).toBe(1);
  },
);

test('closing the profile ends the wait, and the view says that it is closed', { tags: ['long'] }, async () => {
  const { stage, site } = await setUp();
  await szkrabok(stage, 'goto', site.url('/note'));
  const [address] = /http:\S+/.exec((await szkrabok(stage, 'ask', 'First?')).stdout);
  const viewer = await openView(address);
  const asked = szkrabok(stage, 'ask', 'Second?', '--timeout', '600');
  await viewer.sees('Second?');
  await szkrabok(stage, 'close');
  expect(await asked).toMatchObject({ code: 1, stderr: expect.stringContaining('closed before the person answered') });
  await viewer.sees(/Profile default is closed[^]*this view has ended/);
});
