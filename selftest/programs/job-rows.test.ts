// @module-tag long
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ROOT } from '../support/sandbox.ts';
import { setUpJobs } from './with-jobs.ts';

const { agent, other, tracker, sandbox, site, define, write, run, fails } = await setUpJobs();
const rowsOf = (...subjects: string[]) => ({ rows: subjects.map((subject) => ({ subject })) });
const record = join(sandbox.home, 'profiles/default/jobs/add.jsonl');
function file(content: string | Buffer, name = 'rows.csv') {
  writeFileSync(join(sandbox.cwd, name), content);
  return { rows: name };
}

test(
  'a refused row has the site’s words, the run goes on, and the next run does only what is not done',
  { tags: ['main'] },
  async () => {
    const rows = file('SUBJECT,Priority,Note\nOne,High,x\n,,\nSpam here,Low,\nTwo,Hihg,\nOne,High,\n');
    const { code, message } = await fails('add', {}, { ...rows, path: 'results.csv' });
    expect([code, tracker.subjects()]).toEqual(['refused', ['One', 'One']]);
    expect(message).toContain('4 rows: 2 done, 2 refused.');
    expect(message).toContain('no parameter for these columns: Note');
    const results = readFileSync(join(sandbox.cwd, 'results.csv'), 'utf8');
    expect(results).toContain('Spam here,Low,4,refused,"The site refused it: ""Subject looks like spam"""');
    expect(results).toMatch(/Two,Hihg,5,refused,.*no option/);

    const mended = file('subject;priority\nTwo;Low\nOne;High\nOne;High\n', 'mended.csv');
    expect((await run('add', {}, mended)).text).toBe('3 rows: 1 done, 2 skipped as done before.');
    expect((await run('add', {}, mended)).text).toContain('To repeat them, use again: true');
    expect(tracker.subjects()).toEqual(['One', 'One', 'Two']);
    await run('add', {}, { ...mended, again: true });
    expect(tracker.issues).toHaveLength(6);
  },
);

test('a row that is done stays known when its job gains a parameter or a default', async () => {
  const code = `goto('/new'); fill({Subject: args.subject}, 'Create')`;
  define('grows', ['@param {string} subject', '@param {string} [priority]'], code);
  await run('grows', {}, rowsOf('One'));
  define('grows', ['@param {string} subject', '@param {string} [priority=Low]', '@param {string} team'], code);
  expect((await run('grows', { team: 'Web' }, rowsOf('One', 'Two'))).text).toContain('1 done, 1 skipped');
  define('grows', ['@param {string} subject'], code);
  expect((await fails('grows', {}, rowsOf('One', 'Two'))).message).toContain('cannot be recognised');
  expect(tracker.subjects()).toEqual(['One', 'Two']);
});

test('rows that ran in another profile are refused, and rows that only read are read again', async () => {
  await run('add', {}, rowsOf('One'));
  expect((await fails('add', {}, { ...rowsOf('One', 'Two'), profile: 'other' })).message).toContain(
    '1 of these rows ran in the profile "default"',
  );
  define('count', ['@param {string} subject'], `goto('/issues?q=' + args.subject); return rows('table').length`);
  await run('count', {}, rowsOf('One'));
  tracker.add('One more');
  expect((await run('count', {}, rowsOf('One'))).data.rows).toMatchObject([{ value: 2 }]);
});

test('a row in a single-page application does not inherit the fields of the row before', async () => {
  define('routed', [
    '@param {string} subject',
    '@param {string} [hours]',
    '@param {string} [priority]',
  ], `goto('/new#/form'); fill({Hours: args.hours, Priority: args.priority, Subject: args.subject}, 'Create')`);
  await fails('routed', {}, { rows: [{ subject: 'One', hours: '9', priority: 'Hihg' }, { subject: 'Two' }] });
  expect(tracker.issues).toMatchObject([{ subject: 'Two', hours: '' }]);
});

test('files as people save them give the same rows', async () => {
  define('echo', [
    '@param {string} name',
    '@param {number} dueHours',
    '@param {date} day',
    '@param {boolean} [urgent=no]',
    "@param {'Low'|'High'} [level]",
  ], 'return args');
  const expected = [
    { name: 'Zoë, "Z"', dueHours: 1250.5, day: '2026-02-01', urgent: true, level: 'High' },
    { name: 'Bo', dueHours: 2, day: '2026-02-13', urgent: false },
  ];
  const excel = 'Name,Due hours,Day,Urgent,Level\r\n"Zoë, ""Z""","1,250.50",2/1/2026,TRUE,high\r\nBo,2,2/13/2026,,\r\n';
  const saved = [
    file(`\ufeff${excel}`, 'a.csv'),
    file(
      'sep=;\nReport of May;;;;\n\n name ;due_hours;DAY;urgent;level\n"Zoë, ""Z""";1.250,5;01.02.2026;yes;High\n;;;;\nBo;2;13.02.2026',
      'b.csv',
    ),
    file(
      Buffer.from(
        '\ufeffname\tdueHours\tday\turgent\tlevel\r\n"Zoë, ""Z"""\t1250.5\t01/02/2026\tx\tHigh\r\nBo\t2\t13/02/2026\t\t',
        'utf16le',
      ),
      'c.txt',
    ),
    file(JSON.stringify({ total: 2, items: expected }, null, 2), 'd.json'),
    file(`${expected.map((row) => JSON.stringify(row)).join('\r\n\r\n')}\r\n`, 'e.jsonl'),
  ];
  for (const rows of saved) {
    const { data } = await run('echo', {}, { ...rows, again: true });
    expect(data.rows, rows.rows).toMatchObject(expected.map((value) => ({ status: 'done', value })));
  }
  expect((await fails('echo', {}, file('name,dueHours,day\nA,"1,250",01/02/2026\n'))).message).toMatch(
    /Row 2: dueHours is "1,250", which could be 1250 or 1.25.*\nRow 2: day .* could be 2026-02-01 or 2026-01-02/,
  );
});

test('all rows are checked before the first one runs', async () => {
  const problemOf = async (content: string | Buffer, name?: string) =>
    (await fails('add', {}, file(content, name))).message;
  expect(await problemOf('subject,hours\nOne,1\nTwo,many\n,3\n')).toMatch(
    /Row 3: hours is "many".*\nRow 4: subject is empty/,
  );
  expect(await problemOf('title,hours\nOne,1\n')).toContain('No column is named subject');
  expect(await problemOf('subject,hours\nOne, and more,1\n')).toContain('Row 2 of');
  expect(await problemOf('subject\n"One\nTwo\n')).toContain('not closed');
  expect(await problemOf(Buffer.from('subject\nZo\xeb\n', 'latin1'))).toContain('Save it as UTF-8');
  expect(await problemOf('{"subject":"One"}\n{"subject":\n', 'rows.jsonl')).toContain('Line 2 of');
  expect(await problemOf('PK', 'rows.xlsx')).toContain('CSV UTF-8');
  expect((await fails('add', { subjcet: 'One' })).message).toContain('Did you mean "subject"?');
  expect((await fails('add', {}, { ...file('subject\nOne'), path: 'rows.csv', overwrite: true })).message).toContain(
    'would replace the rows',
  );
  define('typo', ['@param {string} subject'], 'print(args.subjct)');
  expect((await fails('typo', { subject: 'x' })).message).toContain('args.subjct, which is no parameter');
  expect(site.requests).toEqual([]);
});

test('a form that asks before it is left stops no row, and the caller’s own draft is kept', async () => {
  tracker.site.extra = `<script>onbeforeunload = () => document.forms[0].subject.value || undefined; onsubmit = () => (onbeforeunload = null, true)</script>`;
  await fails('add', {}, { rows: [{ subject: 'One', priority: 'Hihg' }, { subject: 'Two' }] });
  await agent.call('workflow_run', { code: `goto('${site.url('/new')}'); click('Subject'); type('My draft')` });
  const draft = await agent.page();
  await run('add', { subject: 'Three' });
  expect([tracker.subjects(), await draft.getByLabel('Subject').inputValue()]).toEqual([['Two', 'Three'], 'My draft']);
});

test('three failures in a row stop a run, and do not stop the next', async () => {
  const rows = rowsOf('Spam 1', 'Spam 2', 'Spam 3', 'Good');
  expect((await fails('add', {}, rows)).message).toContain(
    '3 refused, 1 not run.\nThe run has stopped. 3 rows in a row',
  );
  expect((await fails('add', {}, rows)).message).toContain('1 done, 3 refused.');
  expect(tracker.subjects()).toEqual(['Good']);
});

test('rows run side by side, each once, in tabs that are closed afterwards', async () => {
  tracker.site.delay = 600;
  const subjects = Array.from({ length: 7 }, (_, index) => `Bug ${index}`);
  await run('add', { priority: 'High' }, { ...rowsOf(...subjects), tabs: 3 });
  expect(tracker.issues.map(({ subject, priority }) => subject + priority).sort()).toEqual(
    subjects.map((each) => `${each}High`),
  );
  expect(tracker.site.mostOpen).toBeGreaterThan(1);
  expect((await agent.result('nav_tabs')).data.tabs).toHaveLength(1);
});

test('a long run goes on in a new tab, which frees what the old one held', async () => {
  const code = `goto('/new'); return evaluate('sessionStorage.rows = Number(sessionStorage.rows ?? 0) + 1')`;
  define('long', ['@param {string} subject'], code);
  const { data } = await run('long', {}, rowsOf(...Array.from({ length: 52 }, (_, index) => `Bug ${index}`)));
  expect(data.rows.map(({ value }) => value).slice(48)).toEqual([49, 50, 1, 2]);
  expect((await agent.result('nav_tabs')).data.tabs).toHaveLength(1);
});

test('a dry run shows the first write, and sends and notes nothing', async () => {
  tracker.site.extra = `<script>oninput = () => fetch('/draft', { method: 'POST' }); onpagehide = () => navigator.sendBeacon('/draft')</script>`;
  const { text } = await run('add', {}, { ...rowsOf('One', 'Two'), dryRun: true });
  expect(text).toContain(
    `would send:\nPOST ${site.url('/issues')}\n  csrf = "***"\n  subject = "One"\n  priority = "Normal"`,
  );
  expect(text).toContain(`Also stopped on the way: POST ${site.url('/draft')}`);
  define('plain', [], `goto('/new'); goto('/new?again'); fill({Subject: 'One'}); click('Create'); print('too far')`);
  expect((await run('plain', {}, { dryRun: true })).text).toContain('click "Create", would send:');
  define('unseen', [], `goto('/new'); click('Preview'); expect({says: 'Saved'})`);
  expect((await run('unseen', {}, { dryRun: true })).text).toContain('so it was not done');
  expect(tracker.site.posts).toEqual([]);

  tracker.site.extra = '';
  expect((await run('add', {}, rowsOf('One', 'Two'))).text).toBe('2 rows: 2 done.');
});

test(
  'a row whose write may have arrived is unsure, and is repeated only when that is asked for',
  { tags: ['main'] },
  async () => {
    const rows = rowsOf('Crash', 'Fine');
    expect(await fails('add', {}, rows)).toMatchObject({
      code: 'unconfirmed',
      message: expect.stringContaining('Row 1 "Crash": unsure'),
    });
    expect((await fails('add', {}, rows)).message).toContain('1 unsure, 1 skipped');
    expect(tracker.subjects()).toEqual(['Crash', 'Fine']);
    await fails('add', {}, { ...rows, unsure: 'retry' });
    expect(tracker.subjects()).toEqual(['Crash', 'Fine', 'Crash']);
    await run('add', {}, { ...rows, unsure: 'done' });
    expect((await run('add', {}, rows)).text).toContain('2 skipped');

    define('two', ['@param {string} subject'], `job('add', {subject: args.subject}); job('add', {subject: 'Spam'})`);
    expect((await fails('two', {}, rowsOf('Half'))).message).toMatch(
      /unsure. It stopped after a write that worked.*looks like spam/,
    );
  },
);

test('the write is on record before it leaves, and a cancelled run sees it through and begins no other', async () => {
  tracker.site.delay = 700;
  const cancel = new AbortController();
  const running = agent.outcome('workflow_job', { name: 'add', ...rowsOf('One', 'Two') }, { signal: cancel.signal });
  await vi.waitUntil(() => tracker.issues.length > 0, { interval: 5, timeout: 20_000 });
  expect(readFileSync(record, 'utf8')).toContain('"writing"');
  expect((await other.fails('workflow_job', { name: 'add', ...rowsOf('One') })).code).toBe('in_flight');
  cancel.abort();
  await running;

  expect((await run('add', {}, rowsOf('One', 'Two'))).text).toBe('2 rows: 1 done, 1 skipped as done before.');
  expect(tracker.subjects()).toEqual(['One', 'Two']);
});

test('the same call after one that was cut off gets its result, and writes nothing', async () => {
  tracker.site.delay = 500;
  const cancel = new AbortController();
  const running = agent.outcome('workflow_job', { name: 'add', args: { subject: 'One' } }, { signal: cancel.signal });
  await vi.waitUntil(() => tracker.issues.length > 0, { interval: 5, timeout: 20_000 });
  cancel.abort();
  await running;
  expect((await run('add', { subject: 'One' })).text).toMatch(/Issue 1 created[^]*Nothing has been run again/);
  expect((await run('add', { subject: 'One' })).text).toBe('Done: "Issue 2 created."');
});

test(
  'a job and a record of version 1 are read, and a record that cannot be runs nothing',
  { tags: ['main'] },
  async () => {
    const sample = join(ROOT, 'selftest/formats');
    const code = readFileSync(join(sample, 'job.js'), 'utf8');
    write('add', code);
    cpSync(join(sample, 'job-rows.jsonl'), record);
    appendFileSync(record, '{"version":1,"ro');
    const rows = rowsOf('Done before', 'Cut off', 'Never known');
    expect((await fails('add', {}, rows)).message).toMatch(/^3 rows: 2 unsure, 1 skipped/);
    expect((await agent.result('workflow_job', { action: 'show', name: 'add' })).data).toMatchObject({
      site: 'https://tracker.example',
      login: 'tracker-login',
      params: [
        { name: 'subject', type: 'string' },
        { name: 'priority', type: ['Low', 'High'], isOptional: true },
      ],
    });

    appendFileSync(record, '{"version":2,"row":"a","state":"new"}\n');
    expect((await fails('add', {}, rows)).message).toContain('newer szkrabok');
    writeFileSync(record, 'damaged\n');
    expect(await fails('add', {}, rows)).toMatchObject({
      code: 'bad_state',
      message: expect.stringContaining('add.jsonl:1 is damaged'),
    });
    write('add', code.replace('@version 1', '@version 2'));
    expect((await fails('add', {}, rows)).message).toContain('Upgrade szkrabok');
  },
);
