// @module-tag long
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@szkrabok/runtime';
import { expect, onTestFinished, test } from 'vitest';
import { szkrabok } from '../annotate/studio.ts';
import { browserPids, keeperPid, startDisplay } from '../runtime/processes.ts';
import { useViewers } from '../view/viewer.ts';
import { setUpMailbox } from './mailbox.ts';

const openView = useViewers();
const ASK = 'writes = "ask"';
const SEND = { code: "fill({ Subject: '<b>Hello</b>', PIN: 'tr0ub4dor&3' }, 'Send'); print(text('[role=status]'))" };

test('a write waits for the person, who sees what it is, and is then sent once', { tags: ['main'] }, async () => {
  const { agent, site, settled, received, journal, config, click, host } = await setUpMailbox(ASK);
  await agent.goto('/inbox');
  const waiting = await agent.fails('workflow_run', SEND);
  expect(waiting).toMatchObject({ code: 'awaiting_approval', message: expect.stringContaining(waiting.data.address) });
  expect((await agent.fails('interact_click', { target: 'Delete' })).message).toContain('This call was not run');

  const viewer = await openView(waiting.data.address);
  await viewer.sees(
    new RegExp(`wants to send this to ${host}[^]*button "Send"[^]*subject\\s+<b>Hello</b>\\s+pin\\s+\\*\\*\\*`),
  );
  await viewer.page.locator('.approval img').waitFor();
  expect(await viewer.page.content()).not.toMatch(/tr0ub4dor|c5rf-/);
  expect(await settled()).toEqual([]);
  const again = agent.call('workflow_run', SEND);
  await viewer.button('Allow once').dblclick();
  expect((await again).text).toMatch(/confirmed[^]*Message sent/);
  expect(await settled()).toEqual(['send']);
  expect(received[0]).toMatchObject({
    body: 'csrf_token=c5rf-9f8e7d6c&subject=%3Cb%3EHello%3C%2Fb%3E&pin=tr0ub4dor%263&send=Send',
    headers: { referer: site.url('/inbox'), origin: site.url(''), 'sec-fetch-site': 'same-origin' },
  });

  await agent.goto('/inbox');
  const denied = agent.fails('interact_click', { target: 'Delete' });
  await viewer.page.getByLabel('Your reason').fill('I need that invoice');
  await viewer.button('Deny').click();
  expect(await denied).toMatchObject({ code: 'write_denied', message: expect.stringContaining('I need that invoice') });

  const allowed = click('Failed');
  await viewer.button('Always allow').click();
  expect((await allowed).text).toContain('Deleted 200');
  expect(received[1].headers).toMatchObject({ referer: site.url('/inbox') });
  expect(readFileSync(config, 'utf8')).toMatch(
    /^# Mine\n\[policy\] # careful\nwrites = "ask"\nharmless = \[\s*"POST \S+\/w\/delete\/\{id\}",?\s*\]/,
  );
  await click('Deleted 200');
  expect(await settled()).toEqual(['delete/7', 'delete/7']);
  expect(await journal()).toMatchObject([
    { outcome: 'sent', by: 'person', status: 303, verdict: 'confirmed' },
    { outcome: 'stopped', by: 'person', reason: 'I need that invoice' },
    { outcome: 'sent', by: 'person', status: 200 },
    { outcome: 'sent', by: 'harmless' },
  ]);
});

test('an answer may take longer than any time limit, and an agent that does something else is told of it', async () => {
  const { agent, settled, startView } = await setUpMailbox(ASK);
  await agent.goto('/inbox');
  const viewer = await openView((await startView()).address);
  await viewer.seesTab('Inbox');
  expect((await agent.fails('workflow_run', SEND)).code).toBe('awaiting_approval');
  await sleep(12_000);
  await viewer.button('Allow once').click();
  await viewer.seesTab('Sent');
  await sleep(1_000);
  expect((await agent.call('extract_snapshot')).text).toMatch(/earlier call[^]*confirmed[^]*Message sent[^]*Then:/);
  expect(await settled()).toEqual(['send']);
});

test('a blocking request, a link, a script, a dialog and a later timer are each asked about', async () => {
  const { agent, click, evaluate, settled, startView } = await setUpMailbox(ASK);
  await agent.goto('/inbox');
  const viewer = await openView((await startView()).address);
  await viewer.seesTab('Inbox');
  const allow = async (call: Promise<{ text: string }>, shown: string | RegExp) => {
    await viewer.sees(shown);
    await viewer.button('Allow once').click();
    return (await call).text;
  };
  expect(await allow(click('Sync'), 'button "Sync"')).toContain('Synced');
  expect(await allow(evaluate("(await fetch('/w/put', { method: 'PUT' })).status"), 'Ran a script')).toBe('200');
  await click('Purge');
  await allow(agent.call('interact_dialog', { accept: true }), /wants to[^]*button "Purge".*Accepted/);
  await allow(click('Star'), /Some time after this: Clicked button "Star"/);
  await expect.poll(async () => (await agent.call('extract_snapshot')).text).toContain('The person has allowed POST');
  expect(await allow(click('Print'), /wants to[^]*w\/popup/)).toContain('Message sent');
  expect(await allow(agent.goto('/w/trash?_wpnonce=a1b2c3d4e5'), /wants to[^]*w\/trash/)).toContain('Message sent');
  expect(await settled()).toEqual(['popup', 'purge', 'put', 'star', 'sync', 'trash']);
});

test('nav_wait goes on waiting for the person, and then for its own condition', async () => {
  const { agent, settled } = await setUpMailbox(ASK);
  await agent.goto('/inbox');
  const { data } = await agent.fails('interact_click', { target: 'Delete' });
  const waiting = agent.fails('nav_wait', { text: 'Archived', timeout: 1 });
  await (await openView(data.address)).button('Allow once').click();
  expect(await waiting).toMatchObject({
    code: 'timeout',
    message: expect.stringMatching(/Deleted 200[^]*Then:[^]*Archived/),
  });
  expect(await settled()).toEqual(['delete/7']);
});

test('reading asks nothing, and a WebSocket is asked about once', async () => {
  const { agent, click, settled, journal } = await setUpMailbox(ASK);
  await agent.goto('/chatty');
  await settled();
  await click('Open');
  await agent.goto('/inbox');
  for (const target of ['Expand', 'List', 'Next']) await click(target);
  expect((await journal()).map(({ by }) => by)).toEqual(['policy', 'policy', 'policy', 'policy']);

  const told = (await agent.goto('/chat')).text + (await agent.call('nav_wait', { timeout: 1 })).text;
  const viewer = await openView(/http:\S+szkrabok-view\S+/.exec(told)[0]);
  await viewer.sees('What this connection carries cannot be checked');
  expect(await settled()).toEqual([]);
  await viewer.button('Allow in this tab').click();
  await agent.call('nav_wait', { text: 'Online' });
  await agent.goto('/chat');
  await agent.call('nav_wait', { text: 'Online' });
  expect(await settled()).toEqual(['chat', 'chat']);
});

test.for(['Send', 'Delete'])(
  '%s is not sent if the agent gives up or leaves, or the keeper is killed',
  async (target) => {
    const { agent, stage, site, settled, journal, startAgent } = await setUpMailbox(ASK);
    const hold = async (client) => {
      await client.goto('/inbox');
      expect((await client.fails('interact_click', { target })).code).toBe('awaiting_approval');
    };
    await hold(agent);
    await hold(agent);
    const other = await startAgent();
    await hold(other);
    await other.close();
    await szkrabok(stage, 'goto', site.url('/inbox'));
    expect(await szkrabok(stage, 'click', target)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('szkrabok-view'),
    });
    process.kill(keeperPid(stage.home), 'SIGKILL');
    await expect.poll(() => browserPids(stage.home)).toEqual([]);
    expect(await settled()).toEqual([]);
    expect((await journal()).map(({ outcome }) => outcome)).toEqual(['stopped', 'held', 'stopped', 'held']);
  },
);

test("one approval covers a run's rows, and not the next run", async () => {
  const { agent, settled, journal } = await setUpMailbox(ASK);
  const name = 'send';
  const run = { name, tabs: 2, rows: ['a', 'b', 'c'].map((subject) => ({ subject })) };
  const viewer = await openView((await agent.fails('workflow_job', run)).data.address);
  await viewer.sees('job send wants to send');
  await viewer.button('Allow all 3 rows').click();
  expect((await agent.call('workflow_job', run)).data.rows.map(({ status }) => status)).toEqual([
    'done',
    'done',
    'done',
  ]);
  expect(await journal()).toMatchObject(Array(3).fill({ job: 'send', by: 'run', outcome: 'sent' }));

  const next = agent.fails('workflow_job', { name, args: { subject: 'd' } });
  await viewer.button('Deny').click();
  expect(await next).toMatchObject({ code: 'write_denied', data: { status: 'failed' } });
  expect(await settled()).toEqual(['send', 'send', 'send']);
});

test('a job that waits ends with its profile, and keeps no other client waiting', async () => {
  const { agent, stage, settled } = await setUpMailbox(ASK);
  writeFileSync(join(stage.cwd, 'rows.csv'), 'subject\na\nb\n');
  expect((await szkrabok(stage, 'job', 'run', 'send', '--rows', 'rows.csv')).stderr).toContain('szkrabok-view');
  expect((await agent.fails('extract_snapshot')).message).toContain('waits for the person to approve');
  await agent.close();
  await szkrabok(stage, 'close', '--all');
  await expect.poll(() => browserPids(stage.home)).toEqual([]);
  expect(await settled()).toEqual([]);
});

test('a browser with a window asks in a window of its own, and closing that denies', async () => {
  const display = await startDisplay();
  onTestFinished(() => void display.stop());
  const env = { DISPLAY: display.DISPLAY, SZKRABOK_HEADLESS: 'false', WAYLAND_DISPLAY: undefined };
  const { agent, click, settled } = await setUpMailbox(ASK, env);
  await agent.goto('/inbox');
  const { browser, context } = await connect((await agent.call('session_endpoint')).data.cdpEndpoint);
  onTestFinished(() => browser.close());
  const window = async () => {
    const find = () => context.pages().find((page) => page.url().includes('szkrabok-view'));
    await expect.poll(find).toBeDefined();
    return find();
  };
  const denied = agent.fails('interact_click', { target: 'Send' });
  await (await window()).getByRole('img').waitFor();
  await (await window()).close();
  expect((await denied).code).toBe('write_denied');

  const sent = click('Send');
  await (await window()).getByRole('button', { name: 'Allow once' }).click();
  expect((await sent).text).toContain('Message sent');
  await expect.poll(() => context.pages()).toHaveLength(1);
  expect(await settled()).toEqual(['send']);
});

test('a waiting call names the write that was sent before, and an address that still works', async () => {
  const { agent, site, arrived, startView } = await setUpMailbox(ASK);
  site.routes['/two'] = `<title>Two</title><button onclick="const post = (to) => fetch(to, { method: 'POST' });
    post('/w/first').then(() => post('/w/second'))">Send</button>`;
  await agent.goto('/two');
  const view = await startView();
  const viewer = await openView(view.address);
  await viewer.seesTab('Two');
  const waiting = agent.fails('interact_click', { target: 'Send' });
  await viewer.button('Allow once').click();
  await viewer.sees(/wants to send[^]*\/w\/second/);
  await view.stop();

  const { message, data } = await waiting;
  expect(message).toMatch(/Not sent yet: POST \S+second[^]*Sent before that: POST \S+first/);
  expect(arrived).toEqual(['first']);
  await (await openView(data.address)).button('Allow once').click();
  await expect.poll(() => arrived).toEqual(['first', 'second']);
}, 120_000);
