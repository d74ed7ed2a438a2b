// @module-tag long
import { expect, test } from 'vitest';
import { refAfter } from '../driver/agent.ts';
import { setUpJobs } from './with-jobs.ts';

const { agent, other, tracker, origin, site, configure, program, run, fails, save, read } = await setUpJobs();
const open = (path: string) => agent.call('nav_goto', { url: site.url(path) });
const refusal = async (params = {}, more = {}) =>
  (await agent.fails('workflow_job', { action: 'save', name: 'saved', params, ...more })).message;
const SUCCESS = `expect({ sends: 'POST /issues', at: '/issues/{n}', says: 'Issue {n} created.' });`;

test(
  'steps by ref become one fill, without the attempts that failed, and run with other values',
  { tags: ['main'] },
  async () => {
    await open('/issues');
    await open('/new');
    await agent.call('interact_select', { target: await agent.ref('Priority'), values: ['High'] });
    await agent.fails('interact_click', { target: 'Send' });
    await agent.click('Preview');
    await agent.fails('interact_click', { target: await agent.ref('Create') });
    await agent.call('interact_type', { target: await agent.ref('textbox "Subject'), text: 'Wrong words' });
    await agent.call('interact_type', { target: 'Subject', text: 'Search is slow' });
    await agent.call('interact_type', { target: await agent.ref('Hours'), text: '2' });
    await agent.click('Create');
    await open('/issues');

    expect(await save({ subject: 'Search is slow', priority: 'High', hours: 2 })).toBe(
      `goto('/new');\nfill({ Priority: args.priority, Subject: args.subject, Hours: args.hours }, 'button "Create"');\n${SUCCESS}`,
    );
    expect(read('saved')).toContain(
      `@site ${origin}\n * @param {string} subject\n * @param {string} priority\n * @param {number} hours`,
    );
    const subject = 'Quotes " \' ` ${1} stay text';
    expect((await run('saved', { subject, priority: 'low', hours: '1,5' })).text).toBe('Done: "Issue 2 created."');
    expect(tracker.issues[1]).toMatchObject({ subject, priority: 'Low', hours: '1.5' });
  },
);

test('a value in an address and in a row’s name is a parameter there, and stays text', async () => {
  tracker.add('Basket is slow', 'Basket is slow on Safari', 'a "b" & #c', 'e5', 'table');
  await open('/issues?q=Basket+is+slow');
  await agent.call('interact_click', { target: refAfter(await agent.snapshot(), 'Close') });

  expect(await save({ subject: 'Basket is slow' })).toBe(
    `goto(\`/issues?q=\${encodeURIComponent(args.subject)}\`);\nclick('button "Close"', { in: { Subject: args.subject } });\nexpect({ sends: 'POST /issues/{n}/close' });`,
  );
  for (const subject of ['a "b" & #c', 'e5', 'table']) await run('saved', { subject });
  expect(tracker.issues.filter(({ closed }) => !closed).map(({ subject }) => subject)).toEqual([
    'Basket is slow on Safari',
  ]);
  expect((await fails('saved', { subject: 'Basket is slow' })).code).toBe('no_results');
  tracker.add('Low on ink');
  expect((await fails('saved', { subject: 'Low' })).message).toContain('No row has Subject "Low"');
});

test('a program keeps its loop, and loses its looking', async () => {
  tracker.add('Stale one', 'Fresh', 'Stale two');
  await program(`goto('${origin}/issues'); look()`);
  await program(`print(rows())`);
  await program(
    `let n = 0; for (const r of rows('table')) if (/Stale/.test(r.text)) { n++; click('Close', {in: r}) } look(); return n`,
  );

  const code = await save({ word: 'Stale' });
  expect(code).toContain(`rows('table', { columns: [ 'Number', 'Subject', 'Priority' ] })`);
  expect(code).toContain(`String(r.text).includes(args.word)`);
  expect(code).toContain(`click('button "Close"', {in: r}); expect({ sends: 'POST /issues/{n}/close' });`);
  expect(code).not.toMatch(/look|print/);
  tracker.add('Old (a)', 'Old (a) too', 'Old a');
  expect((await run('saved', { word: 'Old (a)' })).data.value).toBe(2);
  expect(tracker.issues.filter(({ closed }) => !closed).map(({ subject }) => subject)).toEqual(['Fresh', 'Old a']);
});

test('a reading gives fresh data, as text, JSON or CSV', async () => {
  tracker.add('Basket one', 'Basket two', 'Search one');
  await open('/issues?q=Basket');
  await agent.call('workflow_scrape', { target: 'table' });
  await save({ query: 'Basket' });
  tracker.add('=Search()');

  expect((await run('saved', { query: 'Search' })).text).toMatch(/Search one\|Low.*\n.*=Search\(\)\|Low/);
  expect(JSON.parse((await run('saved', { query: 'two' }, { format: 'json' })).text)).toMatchObject([
    { Subject: 'Basket two' },
  ]);
  expect((await run('saved', { query: '=' }, { format: 'csv' })).text).toContain(`Issue 4,'=Search(),Low`);
});

test('cards that were looked for are pinned, so that a page with no results does not give its menu', async () => {
  site.routes['/cards'] = (request, response) => {
    const found = request.url.endsWith('tea') ? ['Green', 'Black', 'White', 'Red'] : [];
    const cards = found
      .map((name) => `<div class="card"><a href="/${name}">${name} tea in a large tin</a></div>`)
      .join('');
    const menu = ['Sort', 'Filter', 'Group']
      .map((name) => `<div class="item"><a href="?${name}">${name}</a></div>`)
      .join('');
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<header>${menu}</header><div id="found">${cards || 'No results'}</div>`);
  };
  await program(`goto('${origin}/cards?q=tea'); rows()`);
  expect(await save({ q: 'tea' })).toMatch(/\nreturn rows\('.*card'\);$/);
  expect((await fails('saved', { q: 'coffee' })).code).toBe('no_results');
});

test('a dialog that came with its page is closed only when it is there', async () => {
  tracker.site.extra =
    '<dialog><button type="button" onclick="this.parentNode.close()">Start</button></dialog><script>document.querySelector("dialog").showModal()</script>';
  await program(`goto('${origin}/new'); click('Start'); fill({Subject: 'One'}, 'Create')`);
  await save({ subject: 'One' });
  await run('saved', { subject: 'Two' });
  tracker.site.extra = '';
  await run('saved', { subject: 'Three' });
  expect(tracker.subjects()).toEqual(['One', 'Two', 'Three']);
});

test('only the last task is saved, and not an earlier round of it', async () => {
  tracker.add('Old');
  await program(`goto('${origin}/issues'); click('Close', {in: 'Old'})`);
  await program(`goto('/new'); fill({Subject: 'First', Priority: 'High'}, 'Create')`);
  await program(`goto('/new'); fill({Subject: 'Second', Priority: 'High'}, 'Create')`);
  await program(`goto('/issues'); print(rows())`);

  expect(await save({ subject: 'Second', priority: 'High' })).toBe(
    `goto('/new');\nfill({ Subject: args.subject, Priority: args.priority }, 'button "Create"');\n${SUCCESS}`,
  );
  expect((await save({}, { writes: 3 })).match(/expect/g)).toHaveLength(3);
});

test('runs of jobs are no part of the task that is saved again', async () => {
  await program(`goto('${origin}/new'); fill({Subject: 'First', Hours: '90210'}, 'Create')`);
  await save({ subject: 'First' });
  await run('saved', { subject: 'Test' });
  await program(`job('saved', {subject: 'Other test'})`);
  await run('saved', { subject: 'Dry' }, { dryRun: true });
  expect(await save({ subject: 'First', hours: '90210' })).toBe(
    `goto('/new');\nfill({ Subject: args.subject, Hours: args.hours }, 'button "Create"');\n${SUCCESS}`,
  );
  await run('saved', { subject: 'Last', hours: '+1.10' });
  expect(tracker.issues.at(-1)).toMatchObject({ hours: '+1.10' });
});

test('a task may use one form twice, or end in a link that cannot be seen to write', async () => {
  tracker.add(...Array(11).fill('Old'));
  await program(`goto('${origin}/new'); fill({Subject: 'Parent'}, 'Create')`);
  await program(`goto('/new'); fill({Subject: 'Parent: tests'}, 'Create')`);
  expect((await save({ subject: 'Parent' })).match(/Subject: [^}]*args.subject/g)).toHaveLength(2);
  await program(`goto('/new'); fill({Subject: 'Parent: docs', Hours: '13'}, 'Create')`);
  expect(await refusal({ subject: 'Parent' }, { overwrite: true })).toContain('It would act on 13 every time');

  site.routes['/people'] =
    '<ul><li><b>Ann</b> <a href="?remove=1">Remove</a><li><b>Joann</b> <a href="?remove=2">Remove</a></ul>';
  await program(`goto('/people'); click('Remove', {in: 'Joann'})`);
  expect(await save({ name: 'Joann' })).toBe(`goto('/people');\nclick('link "Remove"', { in: args.name });`);
});

test('the only result of a search is still named by its row', async () => {
  tracker.add('Bob', 'Ann', 'Ann Lee');
  await program(`goto('${origin}/issues?q=Bob'); click('Close')`);
  await save({ name: 'Bob' });
  await run('saved', { name: 'Ann' });
  expect(tracker.issues.map(({ closed }) => closed)).toEqual([true, true, undefined]);
  expect((await fails('saved', { name: 'Zoe' })).code).toBe('no_results');
});

test('an element that no words tell from others is found again by its selector', async () => {
  const panel = (name: string) =>
    `<section aria-label="${name}"><div class="tools"><button onclick="this.after(' ${name} done')">Go</button></div></section>`;
  site.routes['/panels'] = panel('Left') + panel('Right');
  await open('/panels');
  await agent.call('interact_click', { target: [...(await agent.snapshot()).matchAll(/"Go" \[(e\d+)/g)][1][1] });
  await save();
  site.routes['/panels'] = panel('Right') + panel('New') + panel('Left');
  await run('saved');
  expect(await agent.evaluate('document.body.innerText')).toMatch(/^Go Right done\sGo\sGo$/);
});

test('what an earlier step has made is found again, and never by the id of the first run', async () => {
  await program(`goto('${origin}/new'); fill({Subject: 'First'}, 'Create')`);
  await program(`goto('/issues'); goto('/issues/1'); click('Close')`);
  expect(await refusal({ subject: 'Nowhere' })).toContain('"Nowhere", occurs nowhere');
  expect(await save({ subject: 'First' })).toMatch(/const made = url\(\);\ngoto\(made\.split.*\nclick/);

  tracker.add('Between');
  await run('saved', { subject: 'Third' });
  expect(tracker.issues.map(({ closed }) => closed)).toEqual([true, undefined, true]);
});

test(
  'a password becomes a placeholder, and its login is passed over when it is not needed',
  { tags: ['main'] },
  async () => {
    tracker.site.session = 'first';
    await program(
      `goto('${origin}/new'); fill({User: 'ada', Password: 'correct-horse-9'}, 'Log in'); click('New issue'); fill({Subject: 'One'}, 'Create')`,
    );
    const { text } = await agent.result('workflow_job', { action: 'save', name: 'saved', params: { subject: 'One' } });
    expect(read('saved')).toContain(`login('ada', '{{PASSWORD}}');`);
    expect(read('saved')).not.toContain('horse');
    expect(text).toContain('Add PASSWORD = ');

    await run('saved', { subject: 'Two' });
    tracker.site.session = 'second';
    configure('[secrets]\nPASSWORD = "TRACKER_PASSWORD"');
    const env = { ...process.env, TRACKER_PASSWORD: 'correct-horse-9' };
    expect(await agent.outcome('workflow_job', { name: 'saved', args: { subject: 'Three' } }, { env })).toMatchObject({
      data: { status: 'done' },
    });
    expect([tracker.subjects(), tracker.site.logins]).toEqual([['One', 'Two', 'Three'], 2]);
    expect((await fails('saved', { subject: 'Mine is {{PASSWORD}}' })).message).toContain('names a secret');
  },
);

test('a given program is not run to be saved, and its first success is noted in it', async () => {
  const code = `goto('${origin}/new');\nfill({ Subject: args.subject }, 'Create');`;
  expect(await save({}, { code })).toBe(`goto('/new');\nfill({ Subject: args.subject }, 'Create');`);
  expect([tracker.issues, read('saved').includes('@unproven')]).toEqual([[], true]);

  await run('saved', {}, { rows: [{ subject: 'One' }, { subject: 'Two' }] });
  expect(read('saved')).not.toContain('@unproven');
  expect(read('saved').split('*/\n')[1]).toBe(
    `goto('/new');\nfill({ Subject: args.subject }, 'Create');\n${SUCCESS}\n`,
  );
  expect(await save({}, { code: `goto('${origin}/login'); login('ada', 'abc')` })).toContain(
    `login('ada', '{{PASSWORD}}')`,
  );
});

test('a save that could not run as it was meant is refused, and replaces nothing unasked', async () => {
  expect(await refusal()).toContain('nothing to save');
  expect(await refusal({}, { code: `goto('${origin}'); click('e5')` })).toContain('ref e5');
  expect(await refusal({ word: 'Stale' }, { code: `goto('${origin}'); evaluate("find('Stale')")` })).toContain(
    'in a script',
  );
  expect(await refusal({}, { code: 'goto(' })).toContain('not valid JavaScript');
  await program(`goto('${origin}/new'); fill({Subject: 'Same', Hours: 'Same'}, 'Create')`);
  expect(await refusal({ a1: 'Same', b1: 'Same' })).toContain('the same value');
  expect(await save({ subject: 'Same', hours: 'Same' }, { description: 'Ends */ here\n@site x' })).toContain(
    '{ Subject: args.subject, Hours: args.hours }',
  );
  expect((await agent.fails('workflow_job', { action: 'save', name: 'saved' })).code).toBe('exists');
  expect((await agent.fails('workflow_job', { action: 'save', name: '../out' })).code).toBe('bad_name');
});

test(
  'a person’s clicks become a job, with a parameter for each field and without the try that was refused',
  { tags: ['main'] },
  async () => {
    await agent.call('workflow_job', { action: 'record', name: 'saved', url: site.url('/new') });
    const page = await agent.page();
    await page.getByLabel('Priority').focus();
    await page.keyboard.press('ArrowDown');
    await page.getByRole('button', { name: 'Create' }).click();
    await page.getByText('cannot be blank').waitFor();
    await page.getByLabel('Subject').click();
    await page.keyboard.type('By hand');
    await page.getByRole('button', { name: 'Create' }).click();
    await page.getByText('Issue 1 created').waitFor();

    await agent.call('workflow_job', { action: 'save', name: 'saved' });
    expect(read('saved')).toContain(
      `goto('/new');\nfill({ Priority: args.priority, Subject: args.subject }, 'button "Create"');\nexpect({ sends: 'POST /issues', at: '/issues/{n}'`,
    );
    await run('saved', { subject: 'By job', priority: 'Low' });
    expect(tracker.issues.map(({ subject, priority }) => `${subject} ${priority}`)).toEqual([
      'By hand High',
      'By job Low',
    ]);
  },
);

test('a person’s corrections and new lines leave only each field’s last value', async () => {
  tracker.site.extra = '<p><label>Note <textarea name="note"></textarea></label>';
  await agent.call('workflow_job', { action: 'record', name: 'saved', url: site.url('/new') });
  const page = await agent.page();
  await page.getByLabel('Subject').click();
  await page.keyboard.type('Tpyo');
  await page.getByLabel('Note').click();
  await page.keyboard.type('one\n\ntwo\nthree');
  await page.getByLabel('Subject').click({ clickCount: 3 });
  await page.keyboard.type('Typo');
  await page.getByRole('button', { name: 'Create' }).click();
  await page.getByText('Issue 1 created').waitFor();

  await agent.call('workflow_job', { action: 'save', name: 'saved' });
  expect(read('saved').split('*/\n')[1]).toMatch(
    /^goto\('\/new'\);\nfill\(\{ Subject: args.subject, Note: args.note \}, 'button "Create"'\);\nexpect\(.*says: '.*created.*\n$/,
  );
});

test('an agent is told once of the jobs that it has on a site, and runs one in one call', async () => {
  const hint = 'Saved jobs for this site: add(subject, priority?, hours?).';
  expect(await other.call('nav_goto', { url: site.url('/issues', 'localhost') })).not.toContain('jobs');
  expect(await program(`goto('${origin}/issues'); print(url())`)).toContain(hint);
  expect(await program(`goto('/new'); print(url())`)).not.toContain(hint);
  expect(await program(`job('add', {subject: 'One'})`)).toBe('job "add": confirmed\nDone: "Issue 1 created."');
});

test('a login that was not needed is saved as that, and not as the task before it', async () => {
  tracker.site.session = 'third';
  const credentials = { username: 'ada', password: 'correct-horse-9', url: site.url('/login') };
  await agent.call('workflow_login', credentials);
  await program(`goto('${origin}/new'); fill({Subject: 'One'}, 'Create')`);
  expect(await agent.call('workflow_login', { ...credentials, password: 'never-typed-7' })).toContain(
    'Already logged in',
  );
  expect(await save()).toBe(`goto('/login');\nlogin('ada', '{{PASSWORD}}');`);
  expect(await agent.call('browser_export_test')).not.toContain('never-typed');
});

test.each([
  ['an error', 'Crash', '', 'HTTP 500'],
  [
    'no answer',
    'Fine',
    `<script>onsubmit = () => (fetch('/cut', { method: 'POST' }).catch(() => document.body.append('Internal error')), false)</script>`,
    'net::ERR_',
  ],
])('a recording whose last write gets %s is not saved as a success', async (_, subject, extra, why) => {
  tracker.site.extra = extra;
  site.routes['/cut'] = (request) => request.socket.destroy();
  await agent.call('workflow_job', { action: 'record', name: 'saved', url: site.url('/new') });
  const page = await agent.page();
  await page.getByLabel('Subject').click();
  await page.keyboard.type(subject);
  await page.getByRole('button', { name: 'Create' }).click();
  await page.getByText('Internal error').waitFor();
  expect(await refusal()).toMatch(new RegExp(`ends with a write that failed \\(POST \\S+: ${why}`));
});
