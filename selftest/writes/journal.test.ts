// @module-tag long
import { appendFileSync, copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { szkrabok } from '../annotate/studio.ts';
import { browserPids, createStage, keeperPid } from '../runtime/processes.ts';
import { setUp, useViewers } from '../view/viewer.ts';
import { setUpMailbox } from './mailbox.ts';

const openView = useViewers();
const SAMPLE = join(import.meta.dirname, '../formats/journal.jsonl');

function placeJournal(home: string) {
  mkdirSync(join(home, 'journals'));
  copyFileSync(SAMPLE, join(home, 'journals/default.jsonl'));
  return join(home, 'journals/default.jsonl');
}

test(
  "what an agent wrote outlasts a kill and the profile, masked and out of the agent's reach",
  { tags: ['main'] },
  async () => {
    const { agent, stage, site, click, journal, setPolicy, startView, startAgent } = await setUpMailbox('');
    await agent.goto('/inbox');
    for (const target of ['Next', 'List', 'Delete']) await click(target);
    await agent.call('workflow_run', { code: "fill({ Subject: 'Hello', PIN: 'tr0ub4dor&3' }, 'Send')" });
    process.kill(keeperPid(stage.home), 'SIGKILL');
    await expect.poll(() => browserPids(stage.home)).toEqual([]);
    const written = [
      { action: 'Clicked button "Delete".', url: site.url('/w/delete/7'), outcome: 'sent', by: 'policy', status: 200 },
      {
        method: 'POST',
        verdict: 'confirmed',
        fields: expect.arrayContaining([
          ['subject', 'Hello'],
          ['pin', '***'],
        ]),
      },
    ];
    expect(await journal()).toMatchObject(written);
    const file = join(stage.home, 'journals/default.jsonl');
    expect(readFileSync(file, 'utf8')).not.toMatch(/tr0ub4dor|c5rf/);
    expect(statSync(file).mode & 0o777).toBe(0o600);

    await agent.close();
    const view = await startView();
    await (
      await openView(view.address)
    ).sees(/Sent POST \S+\/w\/delete\/7\s+Clicked button "Delete". Allowed by the policy, HTTP 200/);
    await view.stop();

    setPolicy(`fileUrls = true\nfolders = [${JSON.stringify(stage.home)}]`);
    const next = await startAgent();
    for (const [tool, args] of [
      ['nav_goto', { url: pathToFileURL(file).href }],
      ['extract_screenshot', { path: `${file}.png` }],
      ['workflow_job', { name: 'send', rows: file }],
    ] as const)
      expect((await next.fails(tool, args)).code, tool).toBe('denied');
    await next.call('session_close');
    await next.call('session_delete', { profile: 'default' });
    expect(await journal()).toMatchObject(written);
  },
);

test('under allow, it has the fields of a file or a long body, and what a worker sends', async () => {
  const { agent, evaluate, settled, journal } = await setUpMailbox('');
  await agent.goto('/busy');
  await evaluate(`const body = new FormData();
    body.append('file', new File(['x'], 'cv.pdf'));
    await fetch('/w/upload', { method: 'POST', body });
    await fetch('/w/long', { method: 'PUT', body: JSON.stringify({ text: 'Dear Ann, '.repeat(20_000) }) });
    dedicated.postMessage("fetch('/w/worker', { method: 'POST', body: JSON.stringify({ id: 7 }) })")`);
  await settled();
  expect((await journal()).map(({ fields }) => fields)).toEqual([
    [['file', 'cv.pdf']],
    [['text', expect.stringMatching(/^Dear Ann.{150,200}$/)]],
    [['id', '7']],
  ]);
});

test("a dry run's write is not noted as sent", async () => {
  const { agent, journal } = await setUpMailbox('');
  await agent.call('workflow_job', { name: 'send', args: { subject: 'a' }, dryRun: true });
  expect(await journal()).toMatchObject([
    { job: 'send', outcome: 'stopped', reason: expect.stringContaining('dry run') },
  ]);
});

test('a write that a route answers is not noted as sent, and a token in a path is hidden', async () => {
  const { agent, evaluate, journal, settled, site } = await setUpMailbox('');
  await agent.goto('/inbox');
  await agent.call('browser_route', { url: '/w/mocked', body: '{}' });
  const [token, commit] = ['k3Jd9x7Qm2Zp8Lw4Tn6Vb1Rc', '3f9a1c7e5b2d4f6a8c0e1b3d5f7a9c2e4b6d8f0a'];
  for (const path of ['mocked', `invite/${token}/accept`, `commit/${commit}`, 'password/reset'])
    await evaluate(`await fetch('/w/${path}', { method: 'POST' }); 0`);
  expect(await settled()).toHaveLength(3);
  expect(await journal()).toMatchObject([
    { url: site.url('/w/mocked'), outcome: 'stopped', reason: 'browser_route answered it' },
    { url: site.url('/w/invite/***/accept'), outcome: 'sent' },
    { url: site.url(`/w/commit/${commit}`), outcome: 'sent' },
    { url: site.url('/w/password/reset'), outcome: 'sent' },
  ]);
});

test('a write that a route only adds headers to, or ignores, is policed and noted as sent', async () => {
  const { agent, evaluate, journal, received, setPolicy, settled } = await setUpMailbox('');
  const paths = ['read', 'signed'];
  const post = (path: string) => evaluate(`await fetch('/w/${path}', { method: 'POST' }).catch(() => {}); 0`);
  await agent.goto('/inbox');
  await agent.call('browser_route', { url: '/w/read', method: 'GET', body: '{}' });
  await agent.call('browser_route', { url: '/w/signed', headers: { 'X-Team': 'blue-team' } });
  for (const path of paths) await post(path);
  expect(await settled()).toEqual(['read', 'signed']);
  expect(received[1].headers).toMatchObject({ 'x-team': 'blue-team' });
  const entries = await journal();
  expect(entries).toMatchObject(Array(2).fill({ outcome: 'sent', status: 200 }));
  expect(JSON.stringify(entries)).not.toContain('blue-team');

  setPolicy('writes = "deny"');
  await agent.goto('/inbox');
  for (const path of paths) await expect(post(path)).rejects.toMatchObject({ code: 'write_denied' });
  expect(await settled()).toEqual([]);
});

test('version 1 opens, with a torn line, and can be filtered', async () => {
  const stage = createStage({ TZ: 'UTC' });
  const file = placeJournal(stage.home);
  appendFileSync(file, '{"version":1,"id":"torn","ti');
  const shown = async (...flags: string[]) => (await szkrabok(stage, 'journal', ...flags)).stdout;
  expect(await shown()).toBe(
    [
      '2027-01-02 09:00:00  Claude Code  Clicked button "Create".',
      '  Sent: POST https://tracker.example/issues (allowed by you, HTTP 302, confirmed)',
      '  authenticity_token="***" issue[subject]="Printer is out"',
      '2027-01-03 10:30:00  Command line, job tidy  Clicked link "Delete".',
      '  Not sent: POST https://mail.shop.example:8443/ (denied by you: Keep it)',
      '  _action="move"\n',
    ].join('\n'),
  );
  for (const flags of [
    ['--since', '2027-01-03'],
    ['--site', 'shop.example'],
    ['--site', 'https://mail.shop.example:8443/x'],
  ])
    expect(await shown(...flags)).toMatch(/^2027-01-03/);
  expect(await shown('--site', 'hop.example')).toBe('');
  expect(await szkrabok(stage, 'journal', '--since', 'lately')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('2h'),
  });
  writeFileSync(file, '{"version":2}\n');
  expect(await szkrabok(stage, 'journal')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('newer szkrabok'),
  });
});

test('a full journal gives up its oldest entries, and goes when the person deletes the profile', async () => {
  const { agent, stage, click, journal } = await setUpMailbox('');
  const file = placeJournal(stage.home);
  writeFileSync(file.replace('.jsonl', '~older.jsonl'), readFileSync(SAMPLE, 'utf8').replace(/"id":"/g, '$&old'));
  appendFileSync(file, `${' '.repeat(4_999_990 - statSync(file).size)}\n`);
  expect(await journal()).toHaveLength(4);
  await agent.goto('/inbox');
  await click('Delete');
  expect(await journal()).toHaveLength(3);
  expect(statSync(file).size).toBeLessThan(1_000);
  await agent.call('session_close');
  expect((await szkrabok(stage, 'session', 'delete', 'default')).code).toBe(0);
  expect(readdirSync(join(stage.home, 'journals'))).toEqual([]);
});

test('the live view gets the latest entries with their changes, and reads no further back', async () => {
  const { stage, startView } = await setUp();
  const file = placeJournal(stage.home);
  const [entry] = readFileSync(SAMPLE, 'utf8').split('\n', 1).map(JSON.parse);
  const ids = Array.from({ length: 300 }, (_, index) => `${index}`);
  const lines = [
    { version: 99 },
    ...ids.map((id) => ({ ...entry, id, url: `https://site.example/${id}` })),
    ...ids.map((id) => ({ version: 1, id, outcome: 'sent' })),
  ];
  writeFileSync(file, lines.map((line) => JSON.stringify(line)).join('\n'));
  const { page } = await openView((await startView()).address);
  const latest = ids.slice(100).map((id) => `Sent POST site.example/${id}`);
  await expect.poll(() => page.locator('.feed li > p:first-child').allInnerTexts()).toEqual(latest.reverse());
});
