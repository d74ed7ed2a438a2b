// @module-tag long
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { browserPids, isAlive } from '../runtime/processes.ts';
import { createSandbox, type Sandbox } from '../support/sandbox.ts';
import { startSite, type Site } from '../support/site.ts';
import { PAGES } from './pages.ts';
import { refOf, sitDown, startAgent, type Agent } from './studio.ts';

let site: Site, sandbox: Sandbox;
let agents: { close(): Promise<void> }[];

beforeAll(async () => void (site = await startSite(PAGES)));
afterAll(() => site.close());
beforeEach(() => {
  [sandbox, agents] = [createSandbox(), []];
  site.reports.length = 0;
});
afterEach(async () => {
  for (const agent of agents.reverse()) await agent.close();
  sandbox.remove();
});

async function newAgent() {
  const agent = await startAgent(sandbox);
  agents.push(agent);
  return agent;
}

async function open(agent: Agent, path: string) {
  expect(await agent.annotate('start', { url: site.url(path) })).toMatchObject({ isError: false });
  return (await sitDown(await agent.endpoint())).at(site.url(path));
}

test('unsent notes survive a reload in mid-sentence, a navigation and a restart', async () => {
  const agent = await newAgent();
  let person = await open(agent, '/plain');
  await person.hasTool('Pick elements');
  await person.click(person.page.locator('#go'));
  await person.sees('composer', 'button#go');
  await person.page.keyboard.type('Half a thought');
  await person.hasNotes(1);
  await person.page.reload();
  await expect.poll(() => person.markers()).toHaveLength(1);
  await person.page.goto(site.url('/strict'));
  await person.note(person.page.locator('h1'), 'Elsewhere');
  await person.hasNotes(2);
  expect((await agent.annotate('wait', { timeout: 0.1 })).text).toMatch(
    /Still waiting.* 2 note[^]*no window.*http:\/\/127.0.0.1:\d+\/szkrabok-view/,
  );

  await agent.call('session_close');
  await agent.call('nav_goto', { url: site.url('/plain') });
  person = await (await sitDown(await agent.endpoint())).at(site.url('/plain'));
  expect(await person.page.locator('szkrabok-annotate').count()).toBe(0);
  await agent.annotate('start');
  await expect.poll(() => person.markers()).toHaveLength(1);
  await person.send();
  expect((await agent.annotate('wait')).text).toMatch(
    /Half a thought\n- button "Go" \[e\d+\][^]*"Bank"[^]*## 2\. Elsewhere/,
  );
});

test('processes that share a profile show one toolbar, and each message reaches one agent once', async () => {
  const [owner, second] = await Promise.all([newAgent(), newAgent()]);
  await owner.call('session_open');
  const person = await open(second, '/plain');
  expect(await person.page.locator('szkrabok-annotate').count()).toBe(1);

  // The one that asked comes first.
  const abandoned = new AbortController();
  const bystander = owner.annotate('wait', {}, abandoned.signal).catch(() => 'abandoned');
  const asker = second.annotate('wait');
  await person.note(person.page.locator('#go'), 'For the asker');
  await person.send();
  await second.call('interact_click', { target: refOf((await asker).text, 'Go') });
  await expect.poll(() => site.reports).toEqual(['go']);
  abandoned.abort();
  expect(await bystander).toBe('abandoned');
  await person.sees('chat', 'The agent has your message');

  const sent = ['one', 'two', 'three', 'four'];
  for (const text of sent) await person.say(text);
  const got = await Promise.all([owner, second, owner, second].map((agent) => agent.annotate('wait')));
  expect(got.map(({ text }) => text.split('\n').at(-1)).sort()).toEqual(sent.sort());
  expect((await owner.annotate('wait', { timeout: 0 })).text).toContain('Still waiting');

  const waiting = second.annotate('wait');
  await person.page.close();
  expect((await waiting).text).toContain('cancelled');
});

test('the toolbar stays when the agent that opened it is killed', async () => {
  const [first, second] = await Promise.all([newAgent(), newAgent()]);
  await first.annotate('start', { url: site.url('/shop') });
  const person = await (await sitDown(await first.endpoint())).at(site.url('/shop'));
  await person.note(person.page.getByRole('button').first(), 'Before the kill');
  await person.hasNotes(1);
  await second.call('session_open');

  const { pid } = first;
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => isAlive(pid)).toBe(false);
  await person.hasNotes(1);
  expect(await person.page.locator('szkrabok-annotate').count()).toBe(1);
  await person.send();
  const { text, images } = await second.annotate('wait');
  expect(images).toHaveLength(1);
  await second.call('interact_click', { target: refOf(text, 'Add to cart') });
  await expect.poll(() => site.reports).toEqual(['added Amber Kettle']);
});

test('the agent that asked gets its toolbar back when the browser crashes', async () => {
  const asker = await newAgent();
  const before = await open(asker, '/plain');
  await before.note(before.page.locator('#go'), 'Across a crash');
  await before.hasNotes(1);
  const waiting = asker.annotate('wait');
  await before.press('bar', 'Notes and chat');
  await before.sees('chat', 'An agent is listening');
  await expect.poll(() => readFileSync(join(sandbox.home, 'profiles/default/state.json'), 'utf8')).toContain('/plain');
  process.kill(browserPids(sandbox.home)[0], 'SIGKILL');
  await expect.poll(() => before.page.context().browser().isConnected()).toBe(false);

  const after = await (await sitDown(await asker.endpoint())).at(site.url('/plain'));
  await after.hasNotes(1);
  await after.send();
  expect((await waiting).text).toMatch(/Across a crash\n- button "Go" \[e\d+\]/);
});

test('reads the first version of its file, and refuses a newer or damaged one without touching it', async () => {
  const agent = await newAgent();
  expect((await agent.annotate('wait')).text).toContain('Call start');
  expect(await agent.annotate('reply', { text: 'Anyone?' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('not open'),
  });
  expect(await agent.annotate('reply')).toMatchObject({ isError: true, text: expect.stringContaining('needs text') });
  expect(await agent.annotate('wait', { timeout: -1 })).toMatchObject({ isError: true });
  expect((await agent.annotate('end')).text).toContain('not open');
  expect((await agent.call('session_list')).text).not.toContain('default');

  await agent.call('session_open');
  const file = join(sandbox.home, 'profiles/default/annotate.json');
  copyFileSync(join(import.meta.dirname, '../formats/annotate-v1.json'), file);
  expect((await agent.annotate('wait')).text).toMatch(
    /Before the release\n[^]*## 1\. Make it green\n- button "Add to cart"[^]*apps\/shop\.jsx:11/,
  );
  expect((await agent.annotate('end')).text).toContain('1 unsent note');
  copyFileSync(join(import.meta.dirname, '../formats/annotate-edits.json'), file);
  const { text } = await agent.annotate('wait');
  expect(text).toContain('`width: (not set) → 90px`');
  expect(text).toContain('`.card button` in `src/shop.css`: `color: white → green`');

  for (const [content, complaint] of [
    ['{"version":2,"notes":"new"}', /version 2.*Upgrade/],
    ['{"version":1,"notes":[', /damaged/],
  ] as const) {
    writeFileSync(file, content);
    expect(await agent.annotate('start')).toMatchObject({ isError: true, text: expect.stringMatching(complaint) });
    expect(readFileSync(file, 'utf8')).toBe(content);
  }
});
