// @module-tag long
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBrowser } from '@szkrabok/runtime/admin';
import fc from 'fast-check';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addIssue, createTracker } from '../programs/tracker.ts';
import { startPlaywrightServer } from '../runtime/playwright-server.ts';
import { browserPids, keeperPid, startBrowserAtUrl } from '../runtime/processes.ts';
import { startSite } from '../support/site.ts';
import { openTerminal } from './terminal.ts';

/** docs/performance.md gives the result of KILLS=200. */
const KILLS = Number(process.env.KILLS ?? 9);

async function setUp() {
  const tracker = createTracker();
  const site = await startSite(tracker.routes);
  const terminal = openTerminal();
  onTestFinished(async () => (await terminal.close(), site.close()));
  const write = (name: string, text: string) => writeFileSync(join(terminal.cwd, name), text);
  mkdirSync(join(terminal.cwd, 'jobs'));
  write('jobs/add.js', addIssue(site.url('')));
  return { tracker, site, terminal, write };
}

test('commands are saved as a job, whose results, news and exit code are apart', { tags: ['main'] }, async () => {
  const { tracker, site, terminal, write } = await setUp();
  expect(await terminal.out(['goto', site.url('/new')])).toContain('szkrabok job run NAME');
  await terminal.out(['fill-form', 'Subject', 'a=b c', 'Priority', 'High', '--submit', 'Create']);
  await terminal.out(['job', 'save', 'bug', '--param', 'subject=a=b c', 'priority=High']);
  expect(await terminal.out(['job'])).toContain('bug(subject, priority)');
  expect(await terminal.out(['job', 'show', 'jobs/bug.js'])).toContain('Subject: args.subject');

  write('bugs.csv', 'Subject\n=1+1\nSpam\n');
  const { code, stdout, stderr } = await terminal.run([
    'job',
    'run',
    'bug',
    '--rows',
    'bugs.csv',
    '--arg',
    'priority=Low',
    '--format',
    'csv',
  ]);
  expect([code, stderr]).toEqual([1, 'szkrabok: 2 rows: 1 done, 1 refused.\n']);
  expect(stdout).toMatch(
    /^subject,priority,job row,job status,job message\n'=1\+1,Low,2,done,Issue 2 created.\nSpam,Low,3,refused,/,
  );
  expect(await terminal.json(['job', 'run', 'bug', '--arg', 'subject=Last', '--arg', 'priority=Low'])).toMatchObject({
    status: 'done',
  });
  expect(tracker.subjects()).toEqual(['a=b c', '=1+1', 'Last']);
  expect((await terminal.run(['job', 'run', 'bug', '--arg', 'subject'])).code).toBe(2);

  write('../secret.txt', 'private');
  tracker.site.extra = '<input type="file">';
  write('jobs/take.js', `/** @site ${site.url('')} */ goto('/new'); upload('../secret.txt')`);
  expect((await terminal.run(['job', 'run', 'take'])).stderr).toContain('it is outside');
});

test.for(['Ctrl-C', 'closing the browser'])('a recording is saved on %s', async (ending) => {
  const { site, terminal } = await setUp();
  const endpoint = await terminal.out(['launch']);
  const { child, seen, ended } = terminal.start(['job', 'record', 'by-hand', '--url', site.url('/new')]);
  await expect.poll(() => seen.stderr, { timeout: 60_000 }).toContain('live view');
  const browser = await chromium.connectOverCDP(endpoint);
  const page = browser
    .contexts()[0]
    .pages()
    .find((each) => each.url() === site.url('/new'));
  await page.getByLabel('Subject').click();
  await page.keyboard.type('By hand\n');
  await page.getByText('Issue 1 created').waitFor();
  await browser.close();
  if (ending === 'Ctrl-C') child.kill('SIGINT');
  else await terminal.out(['close']);

  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('Saved ') });
  expect(readFileSync(join(terminal.cwd, 'jobs/by-hand.js'), 'utf8')).toContain(
    `fill({ Subject: args.subject }, true);\nexpect({ sends: 'POST /issues'`,
  );
});

async function playwrightServer() {
  const server = await startPlaywrightServer(['--unsafe']);
  onTestFinished(() => server.stop());
  return server;
}

test.for([
  ['a CDP URL', startBrowserAtUrl],
  ['a Playwright server', playwrightServer],
])('rows run side by side on %s, and a dry run sends nothing there', async ([, start]) => {
  const { remote } = await start();
  const { tracker, terminal, write } = await setUp();
  write(
    'szkrabok.config.toml',
    `[default]\nremote = "${remote}"\nexecutablePath = '${await findBrowser(process.env.SZKRABOK_BROWSER)}'`,
  );
  write('rows.csv', 'subject\nA\nB\nC\nD\n');
  tracker.site.delay = 1_500;
  expect((await terminal.run(['job', 'run', 'add', '--rows', 'rows.csv', '--dry-run'])).stderr).toContain(
    'subject = "A"',
  );
  expect(tracker.issues).toEqual([]);
  await terminal.out(['job', 'run', 'add', '--rows', 'rows.csv', '--tabs', '2']);
  expect([tracker.subjects().sort(), tracker.site.mostOpen]).toEqual([['A', 'B', 'C', 'D'], 2]);
});

test(
  `after ${KILLS} kills no row is written twice, and each that is missing is named`,
  { timeout: 60_000 + KILLS * 15_000 },
  async () => {
    const { tracker, site, terminal, write } = await setUp();
    const command = ['job', 'run', 'add', '--rows', 'rows.csv'];
    const kills = fc.sample(fc.record({ after: fc.noBias(fc.nat(700)), tabs: fc.constantFrom('1', '2') }), {
      seed: 26,
      numRuns: KILLS,
    });
    const subjects: string[] = [];
    tracker.site.delay = 40;
    for (const [index, { after, tabs }] of kills.entries()) {
      // Enough rows are always left for the kill to come in the middle of the run.
      const noted = index ? readFileSync(join(terminal.home, 'profiles/default/jobs/add.jsonl'), 'utf8') : '';
      while (subjects.length < new Set(noted.match(/"row":"[^"]+"/g)).size + 12)
        subjects.push(`Bug ${subjects.length}`);
      write('rows.csv', ['subject', ...subjects].join('\n'));
      site.requests.length = 0;
      const { child, seen, ended } = terminal.start([...command, '--tabs', tabs]);
      await vi.waitUntil(() => site.requests.includes('/issues') || child.exitCode !== null, {
        timeout: 60_000,
        interval: 5,
      });
      await sleep(after);
      const victims = [() => child.pid, () => keeperPid(terminal.home), () => browserPids(terminal.home)[0]];
      expect(child.exitCode, `kill ${index}: ${seen.stdout}${seen.stderr}`).toBeNull();
      process.kill(victims[index % victims.length](), 'SIGKILL');
      await ended;
    }

    const { data, rows = data.rows } = JSON.parse((await terminal.run(['--json', ...command])).stdout);
    const timesOf = ({ args }) => tracker.subjects().filter((subject) => subject === args.subject).length;
    const unsure = rows.filter(({ status }) => status === 'unsure');
    expect(rows).toHaveLength(subjects.length);
    expect(
      rows
        .filter((row) => !unsure.includes(row))
        .filter((row) => timesOf(row) !== 1 || !/done|skipped/.test(row.status)),
    ).toEqual([]);
    expect(unsure.filter((row) => timesOf(row) > 1)).toEqual([]);
    if (process.env.KILLS)
      console.log(
        `${rows.length} rows, ${unsure.length} unsure, of which ${unsure.filter(timesOf).length} had arrived`,
      );
  },
);
