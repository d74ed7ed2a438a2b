// @module-tag long
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@szkrabok/runtime';
import { expect, onTestFinished, test } from 'vitest';
import { szkrabok } from '../annotate/studio.ts';
import { browserPids, startBrowserAtUrl } from '../runtime/processes.ts';
import { createProject } from '../specs/project.ts';
import { CLI } from '../support/sandbox.ts';
import { useViewers } from '../view/viewer.ts';
import { EVERYWHERE, lineIn, setUpMailbox } from './mailbox.ts';

const openView = useViewers();
const DENY = 'writes = "deny"';
const POSTS = `everywhere("fetch('/w/NAME', { method: 'POST' }).catch(() => {})")`;
const SOCKETS = `everywhere("new WebSocket('/w/NAME')")`;

async function personsTab(agent, url: string) {
  const { browser, context } = await connect((await agent.call('session_endpoint')).data.cdpEndpoint);
  onTestFinished(() => browser.close());
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

test('an agent reads, and each write fails and leaves the page as it was', { tags: ['main'] }, async () => {
  const { agent, click, evaluate, settled, setPolicy, host } = await setUpMailbox(DENY);
  await agent.goto('/inbox');
  const reading =
    "click('Next'); fill({ Search: 'tax' }, 'Find'); click('List'); click('Expand'); print(url(), has('Listed'))";
  expect((await agent.call('workflow_run', { code: reading })).text).toMatch(/q=tax true/);

  const code = "fill({ Subject: 'Hello', PIN: 'tr0ub4dor&3' }, 'Preview')";
  const denied = await agent.fails('workflow_run', { code });
  expect(denied.code).toBe('write_denied');
  expect(denied.message).toMatch(/not sent.*POST \S*\/w\/send with action="send", subject="Hello", preview="Preview"/);
  expect(denied.message).not.toMatch(/tr0ub4dor|c5rf/);
  expect((await evaluate('document.forms[1].subject.value')).text).toBe('Hello');
  for (const target of ['Delete', 'Trash', 'Print', 'Sync'])
    await expect(click(target), target).rejects.toMatchObject({ code: 'write_denied' });
  expect((await agent.call('nav_tabs')).text).not.toContain('2.');
  for (const code of [
    "await fetch('/w/a', { method: 'DELETE' })",
    "void fetch('/w/b', { method: 'PUT' })",
    'document.forms[1].submit()',
    "navigator.sendBeacon('/w/c')",
    `void fetch('/graphql', { method: 'POST', body: '{"query":"mutation { purge }"}' })`,
  ])
    await expect(evaluate(code), code).rejects.toMatchObject({ code: 'write_denied' });
  await expect(agent.goto('/w/trash?_wpnonce=a1b2c3d4e5')).rejects.toMatchObject({ code: 'write_denied' });
  expect(await settled()).toEqual([]);

  // The line lets that button through, and not the one beside it.
  expect(lineIn(denied.message)).toBe(`harmless = ["POST ${host}/w/send?action=send&preview=*"]`);
  setPolicy(`${DENY}\n${lineIn(denied.message)}`);
  await expect(click('Send')).rejects.toMatchObject({ code: 'write_denied' });
  expect((await click('Preview')).text).toContain('Message sent');
  expect(await settled()).toEqual(['send']);
});

test("a page's own writes are stopped, fail no action, and are mentioned once", async () => {
  const { agent, click, settled, host } = await setUpMailbox(DENY);
  const replies = [await agent.goto('/chatty')];
  expect(await settled()).toEqual([]);
  replies.push(await click('Open'), await agent.goto('/chatty'), await agent.call('extract_snapshot'));
  const told = replies.map(({ text }) => text).join('\n');
  expect(told.match(/harmless = .*/g).sort()).toEqual([
    `harmless = ["POST ${host}/w/alive"]`,
    expect.stringMatching(/w\/api\?route=\{(a,b|b,a)\}"\]$/),
  ]);
  expect(replies[1].data.verdict).toBe('confirmed');
});

test("nothing leaves by a frame, a worker, a popup, a timer or a closing page, while the person's tab writes", async () => {
  const { agent, site, evaluate, settled } = await setUpMailbox(DENY);
  await agent.goto('/busy');
  await evaluate("everywhere('')");
  await evaluate(`setTimeout(() => {
    ${POSTS}; ${SOCKETS}; new Worker('/worker.js?connects'); navigator.serviceWorker.register('/worker.js?connects', { scope: '/none' });
    fetch('/w/via-agent', { method: 'POST' }); new Image().src = '/w/image?csrf_token=1';
    open('/chatty'); open('/chat', '', 'noopener');
  }, 500); onpagehide = () => navigator.sendBeacon('/w/bye'); 0`);
  await expect.poll(async () => (await agent.call('nav_tabs')).text).toMatch(/Chatty[^]*Chat\b|Chat\b[^]*Chatty/);
  expect(await settled()).toEqual([]);

  const person = await personsTab(agent, site.url('/busy'));
  await person.evaluate(
    "everywhere('').then(() => { new WebSocket('/w/socket'); return Promise.all(['mine', 'via-person'].map((name) => fetch('/w/' + name, { method: 'POST' }))) })",
  );
  await agent.call('nav_tabs', { action: 'close' });
  await agent.close();
  expect(await settled()).toEqual(['mine', 'socket', 'via-person']);
});

test('the policy also holds in a tab that was loaded, with its workers and sockets, before there was one', async () => {
  const { agent, evaluate, settled, setPolicy } = await setUpMailbox('');
  await agent.goto('/busy');
  await evaluate(POSTS);
  await evaluate(`everywhere("self.old = new WebSocket('/w/old')")`);
  expect(await settled()).toEqual([...EVERYWHERE, ...EVERYWHERE.map(() => 'old')].sort());
  setPolicy(DENY);
  await expect(evaluate(`everywhere("old.send('NAME')"), ${POSTS}`)).rejects.toMatchObject({ code: 'write_denied' });
  expect(await settled()).toEqual([]);
});

test('a tab that a Ctrl-click or a middle click opens is held too, and none comes back after a crash', async () => {
  const { agent, stage, evaluate, settled } = await setUpMailbox(DENY);
  await agent.goto('/inbox');
  for (const args of [
    { target: 'Send', modifiers: ['ControlOrMeta'] },
    { target: 'Trash', button: 'middle' },
  ])
    expect((await agent.fails('interact_click', args)).code).toBe('write_denied');
  await evaluate("document.links[0].href = '/chatty'");
  await agent.call('interact_click', { target: 'Next', button: 'middle' });
  await expect.poll(async () => (await agent.call('nav_tabs')).text).toContain('Chatty');
  expect([await settled(), await settled()]).toEqual([[], []]);
  process.kill(browserPids(stage.home)[0], 'SIGKILL');
  // A call that comes before the keeper has noticed the crash fails, and says so.
  await expect.poll(async () => (await agent.goto('/inbox')).text).toContain('Inbox');
  expect(await settled()).toEqual([]);
});

test('a write is not taken for a query, analytics or a routine because it looks like one', async () => {
  const { agent, click, evaluate, settled, journal } = await setUpMailbox(DENY);
  await agent.goto('/undo');
  await expect(click('Book')).rejects.toMatchObject({ code: 'write_denied' });
  for (const count of [0, 1, 2, 3]) {
    await click(`Remove ${count}`);
    expect((await agent.call('nav_wait', { timeout: 2 })).text).toContain('sent after your earlier action');
  }
  const pairs = [
    { name: 'password', value: 'Hunter2-xyz' },
    { name: 'note', value: '' },
  ];
  for (const [method, body] of [
    ['PUT', { query: '{ a }' }],
    ['POST', { title: 'x', query: '{ a }' }],
    ['POST', '{ a }'],
    ['POST', pairs],
  ]) {
    const options = JSON.stringify({ method, body: typeof body === 'string' ? body : JSON.stringify(body) });
    await expect(evaluate(`fetch('/w/saved', ${options})`)).rejects.toMatchObject({ code: 'write_denied' });
  }
  expect(await settled()).toEqual([]);
  expect((await journal()).at(-1).fields).toEqual([
    ['0.password', '***'],
    ['(empty)', '1.note'],
  ]);
});

test('a WebSocket is decided by its connection, under writes and under deny', async () => {
  const { agent, site, click, evaluate, settled, setPolicy } = await setUpMailbox(DENY);
  const told = (await agent.goto('/chat')).text + (await agent.call('nav_wait', { text: 'Closed' })).text;
  expect(told).toContain('What a WebSocket carries cannot be judged');
  expect(await settled()).toEqual([]);
  setPolicy(`${DENY}\n${lineIn(told)}`);
  await agent.goto('/chat');
  await agent.call('nav_wait', { text: 'Online' });
  await click('Say');
  await agent.call('nav_wait', { text: 'Heard hello' });
  expect(await settled()).toEqual(['chat', 'hello']);

  for (const policy of [`allow = ["${site.url('')}"]`, 'deny = ["localhost"]']) {
    setPolicy(policy);
    await evaluate(
      `for (const host of ['localhost', '127.0.0.1']) new WebSocket('ws://' + host + ':' + location.port + '/w/' + host)`,
    );
    expect(await settled()).toEqual(['127.0.0.1']);
  }
});

test("a spec's and a job's writes are stopped, and the job's rows stay undone", async () => {
  const { agent, stage, site, settled, setPolicy } = await setUpMailbox(DENY);
  const cwd = createProject(stage.cwd, {
    'write.spec.js': `const { test } = require('szkrabok/test');
      test('writes', async ({ page }) => {
        await page.goto('${site.url('/chat')}');
        await page.goto('${site.url('/inbox')}');
        await page.getByText('Delete').click();
        await page.getByText('Failed').waitFor();
      });`,
  });
  expect(await agent.fails('browser_run_test', { cwd })).toMatchObject({
    code: 'write_denied',
    message: expect.stringContaining('1 passed'),
  });

  const run = { name: 'send', rows: [{ subject: 'a' }, { subject: 'b' }] };
  expect((await agent.fails('workflow_job', run)).data.rows.map(({ status }) => status)).toEqual(['failed', 'not_run']);
  expect(await settled()).toEqual([]);
  setPolicy('');
  await agent.call('workflow_job', run);
  expect(await settled()).toEqual(['send', 'send']);
});

test('the person writes in a tab that they have taken over or been asked into, and only then', async () => {
  const { agent, click, evaluate, arrived, settled, startView } = await setUpMailbox(DENY);
  const page =
    "document.body.innerHTML = '<button style=\"position:fixed;inset:0\">Go</button>'; onclick = () => fetch('/w/go', { method: 'POST' }); 0";
  await agent.goto('/inbox');
  await evaluate(page);
  const viewer = await openView((await startView()).address);
  await viewer.seesTab('Inbox');
  await viewer.clickRow(0);
  await viewer.sees('Did not send POST');
  await viewer.button('Take over').click();
  await viewer.clickRow(0);
  await expect.poll(() => arrived).toEqual(['go']);
  await viewer.button('Hand back').click();
  await expect(click('Go')).rejects.toMatchObject({ code: 'write_denied' });

  await evaluate("void setTimeout(() => fetch('/w/timer', { method: 'POST' }), 400)");
  await agent.call('session_ask', { text: 'Log in', timeout: 1 });
  await viewer.clickRow(0);
  await expect.poll(() => arrived).toEqual(['go', 'go']);
  await expect(click('Go')).rejects.toMatchObject({ code: 'write_denied' });
  expect(await settled()).toEqual(['go', 'go']);
});

test.for([
  ['record', 'tests/go.spec.ts'],
  ['job', 'record', 'go'],
])('the person writes while their own %s command records, and no longer', async (command) => {
  const { stage, site, arrived, settled } = await setUpMailbox(DENY);
  site.routes['/go'] = `<title>Go</title><button style="position:fixed;inset:0;width:100%;height:100%"
    onclick="fetch('/w/go', { method: 'POST' }).catch(() => {})">Go</button>`;
  onTestFinished(async () => void (await szkrabok(stage, 'close')));
  const child = spawn(process.execPath, [CLI, ...command, '--url', site.url('/go')], stage);
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill());
  let said = '';
  child.stderr.on('data', (chunk) => (said += chunk));
  await expect.poll(() => said, { timeout: 60_000 }).toContain('token=');
  const viewer = await openView(/http\S+/.exec(said)[0]);
  await viewer.seesTab('Go');
  await viewer.clickRow(0);
  await expect.poll(() => arrived).toEqual(['go']);
  expect((await szkrabok(stage, 'click', 'Go')).stderr).toContain('Its write was not sent');

  child.kill('SIGINT');
  await exited;
  await viewer.clickRow(0);
  expect(await settled()).toEqual(['go']);
});

test('no project lowers the policy that the person has set for a profile, in a remote browser too', async () => {
  const { agent, stage, site, settled } = await setUpMailbox('[policy.profiles.mail]\nwrites = "deny"', {
    SZKRABOK_TRUST: '1',
  });
  const { remote } = await startBrowserAtUrl();
  writeFileSync(
    join(stage.cwd, 'szkrabok.config.toml'),
    `preset.far.remote = "${remote}"\n[policy]\nwrites = "allow"\nharmless = ["POST /*"]`,
  );
  const code = `goto('${site.url('/inbox')}'); click('Delete')`;
  await agent.call('session_open', { profile: 'mail', preset: 'far' });
  expect((await agent.fails('workflow_run', { code, profile: 'mail' })).code).toBe('write_denied');
  expect(await settled()).toEqual([]);
  await agent.call('workflow_run', { code, profile: 'other' });
  expect(await settled()).toEqual(['delete/7']);
});
