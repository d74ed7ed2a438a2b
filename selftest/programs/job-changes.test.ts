// @module-tag long
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addIssue } from './tracker.ts';
import { setUpJobs } from './with-jobs.ts';

const { agent, tracker, origin, site, sandbox, define, write, read, program, run, fails } = await setUpJobs();
const rowsOf = (...subjects: string[]) => ({ rows: subjects.map((subject) => ({ subject })) });

test('a login page is told apart: goto says so, and nothing reads it as rows', async () => {
  tracker.site.session = 'ended';
  const { text, data } = await agent.result('nav_goto', { url: site.url('/issues') });
  expect([text.includes('You are not logged in'), data.loggedOut]).toEqual([true, true]);
  expect((await agent.fails('workflow_scrape')).code).toBe('logged_out');
  expect((await agent.fails('workflow_run', { code: 'rows()' })).code).toBe('logged_out');
  expect(await agent.call('nav_goto', { url: site.url('/login') })).not.toContain('not logged in');
});

test('a login succeeds when there is one already, and not on a page that shows no sign of one', async () => {
  tracker.site.session = 'once';
  const login = { username: 'ada', password: 'correct-horse-9', url: site.url('/login') };
  expect(await agent.call('workflow_login', login)).toMatch(/^Logged in/);
  expect(await agent.call('workflow_login', login)).toMatch(/^Already logged in.* It does not show the name "ada"/);
  expect(tracker.site.logins).toBe(1);
  site.routes['/public'] =
    '<a href="/blog/how-to-log-out">Our advice on how to log out</a> <a href="/login">Sign in</a>';
  expect((await agent.fails('workflow_login', { ...login, url: site.url('/public') })).code).toBe('not_found');
});

test('a logged-out job runs its login job once for all its tabs, or else asks the person', async () => {
  tracker.site.session = 'new';
  const asked = await fails('add', {}, rowsOf('One', 'Two'));
  expect(asked).toMatchObject({
    code: 'logged_out',
    message: expect.stringContaining('The person is asked to log in'),
  });

  write('add', addIssue(origin, '@login enter'));
  define('enter', [], `goto('/login'); login('ada', 'wrong-one')`);
  expect((await fails('add', { subject: 'One' })).message).toContain('the job enter did not log in');
  define('enter', [], `goto('/login'); login('ada', 'correct-horse-9')`);
  expect((await run('add', {}, { ...rowsOf('One', 'Two', 'Three'), tabs: 3 })).text).toContain('3 done');
  expect([tracker.subjects().sort(), tracker.site.logins]).toEqual([['One', 'Three', 'Two'], 1]);
});

test('a row whose login ends just after its write is not written again', async () => {
  tracker.site.session = 'before';
  await program(`goto('${origin}/login'); login('ada', 'correct-horse-9')`);
  write('add', addIssue(origin, '@login enter'));
  define('enter', [], `goto('/login'); login('ada', 'correct-horse-9')`);
  site.routes['/issues/1'] = (_, response) => (
    (tracker.site.session = 'after'),
    response.writeHead(303, { location: '/login' }).end()
  );
  const { message } = await fails('add', {}, rowsOf('One', 'Two'));
  delete site.routes['/issues/1'];
  expect([message.split('\n')[0], tracker.subjects()]).toEqual(['2 rows: 1 done, 1 unsure.', ['One', 'Two']]);
});

test('a label that is also a tag is missed as a field, and words that deny a success are none', async () => {
  define('titled', [], `goto('/new'); fill({Title: 'One'}, 'Create')`);
  expect((await fails('titled')).message).toMatch(/has no field Title\.\n1\. Subject/);
  tracker.site.answer = 'No note added: the quota is full';
  define('noted', [], `goto('/new'); fill({Subject: 'One'}, 'Create'); expect({says: 'Note added'})`);
  expect((await fails('noted')).code).toBe('refused');
});

test('a public page is not taken for the logged-in one by a job that needs a login', async () => {
  site.routes['/public'] = '<a href="/login">Sign in</a><h1>Public issues</h1>';
  define('mine', ['@login person'], `goto('/public'); return text('h1')`);
  define('any', [], `goto('/public'); return text('h1')`);
  expect((await agent.fails('workflow_job', { name: 'mine' }, { shell: true })).code).toBe('logged_out');
  expect((await run('any')).text).toBe('Public issues');
});

test('no results is not a changed site', { tags: ['main'] }, async () => {
  tracker.add('Basket');
  define('find', ['@param {string} q'], "goto(`/issues?q=${args.q}`); return rows('table', {columns: ['Subject']})");
  define('show', ['@param {number} id'], "goto(`/issues/${args.id}`); return text('h1')");
  expect(await fails('find', { q: 'Search' })).toMatchObject({
    code: 'no_results',
    message: expect.stringContaining('"No issues found."'),
  });
  expect((await fails('show', {}, { rows: [7, 8, 9, 1].map((id) => ({ id })) })).message).toMatch(
    /1 done, 3 with no results[^]*Basket/,
  );
  define('close', [], `goto('/issues'); for (const row of rows()) if (row.Priority === 'High') { click('Close', {in: row}); expect({sends: 'POST /issues/{n}/close'}) }`);
  expect((await fails('close')).code).toBe('no_results');
  tracker.site.hasList = false;
  expect((await fails('find', { q: 'Basket' })).code).toBe('site_changed');
  define('gone', [], `goto('/old-list')`);
  expect((await fails('gone')).code).toBe('site_changed');
});

test(
  'a renamed button stops the rows before the write, and one pick mends the run and then the file',
  { tags: ['main'] },
  async () => {
    tracker.site.button = 'Submit';
    tracker.site.extra = '<a href="/issues">Create</a>';
    const rows = { ...rowsOf('One', 'Two', 'Three'), tabs: 2 };
    const { code, message } = await fails('add', {}, rows);
    expect([code, tracker.site.posts]).toEqual(['site_changed', []]);
    expect(message).toMatch(/add\.js:10, .*The page has no button "Create"\.\n(.*\n)?\d\. button "Submit"/);
    expect(await agent.snapshot()).toMatch(/"Subject" \[e\d+\] = "(One|Two)"/);
    expect((await fails('add', {}, { pick: 9 })).code).toBe('usage');

    expect((await run('add', {}, { pick: await agent.ref('Submit') })).text).toMatch(
      /3 done.\nChanged .*button "Submit" in place of button "Create"/,
    );
    expect(tracker.subjects().sort()).toEqual(['One', 'Three', 'Two']);
    expect(read('add')).toBe(addIssue(origin).replace('Create"', 'Submit"'));
  },
);

test('a pick also serves a row that was looking for the old name while the pick was tried', async () => {
  tracker.site.button = 'Submit';
  define('late', [
    '@param {string} subject',
  ], `goto('/new'); while (args.subject === 'Two' && !evaluate('localStorage.picked'));
    fill({Subject: args.subject}, 'button "Create"'); expect({sends: 'POST /issues'})`);
  expect((await fails('late', {}, { ...rowsOf('One', 'Two'), tabs: 2 })).code).toBe('site_changed');
  await agent.result('workflow_run', { code: `evaluate('localStorage.picked = 1')` });
  expect((await run('late', {}, { pick: 'button "Submit"' })).text).toContain('2 done');
  expect(tracker.subjects().sort()).toEqual(['One', 'Two']);
});

test('a mended step goes on where it stopped, and enters nothing twice', async () => {
  tracker.site.button = 'Submit';
  tracker.site.extra = `<script>const { subject, hours } = document.forms[0]; subject.oninput = () => (hours.value += 'x')</script>`;
  await fails('add', { subject: 'One' });
  await run('add', {}, { pick: 1 });
  expect(tracker.issues).toMatchObject([{ subject: 'One', hours: 'x' }]);
});

test('a pick that does not have the recorded effect changes nothing', async () => {
  tracker.site.button = 'Submit';
  expect((await fails('add', { subject: 'One' })).message).toContain('1. button "Submit"');
  expect((await fails('add', {}, { pick: 'Preview' })).message).toContain('it sent nothing');
  expect([read('add'), tracker.issues]).toEqual([addIssue(origin), []]);
  expect((await fails('add', {}, { pick: 1 })).message).toContain('No run of add is waiting');
});

test('a renamed field is mended from a program, and a step that the job catches is left to it', async () => {
  tracker.site.label = 'Thema';
  expect((await agent.fails('workflow_run', { code: `job('add', {subject: 'One'})` })).message).toMatch(
    /1\. Thema\n[^]*job\('add', \{\}, \{pick: 1\}\)/,
  );
  await program(`job('add', {}, {pick: 1})`);
  expect([tracker.subjects(), read('add').includes(`fill({ 'Thema': args.subject`)]).toEqual([['One'], true]);
  define('optional', [], `goto('/new'); try { click('Dismiss') } catch { return 'none' }`);
  expect((await run('optional')).text).toBe('none');
});

test('a click on a banner that has gone can be made optional, and a write cannot', async () => {
  const code = `goto('/new');\nclick('Got it');\nfill({Subject: 'One'}, 'Create');\nexpect({sends: 'POST /issues'});`;
  define('banner', [], code);
  expect((await fails('banner')).message).toContain('. skip (go on without this click)');
  await run('banner', {}, { pick: 'skip' });
  expect(read('banner')).toContain(`has('Got it') && click('Got it');`);
  await run('banner');
  tracker.site.button = 'Submit';
  await fails('banner');
  expect((await fails('banner', {}, { pick: 'skip' })).code).toBe('usage');
  expect(tracker.subjects()).toEqual(['One', 'One']);
});

test('a button that now sends something else is stopped, until someone allows it', async () => {
  tracker.site.action = '/tickets';
  expect((await fails('add', {}, rowsOf('One'))).message).toContain(
    'That would send POST /tickets, and not POST /issues. It was not sent.',
  );
  expect(tracker.site.posts).toEqual([]);
  await run('add', {}, { pick: 1 });
  expect([tracker.subjects(), read('add').includes(`sends: [ 'POST /issues', 'POST /tickets' ]`)]).toEqual([
    ['One'],
    true,
  ]);
});

test('a new required field is a changed site, and a value that the form dislikes is a refused row', async () => {
  tracker.site.extra = '<label>Team <input name="team" required></label>';
  expect(await fails('add', {}, rowsOf('One', 'Two'))).toMatchObject({
    code: 'site_changed',
    message: expect.stringMatching(/1 failed, 1 not run[^]*now needs "Team"/),
  });
  tracker.site.extra = `<script>document.forms[0].subject.pattern = '[A-Z].*'</script>`;
  expect((await fails('add', {}, rowsOf('lower', 'One'))).message).toContain('1 done, 1 refused');
  expect(tracker.subjects()).toEqual(['One']);
});

test(
  'a write that the site answers in another way is no success, and is not repeated',
  { tags: ['main'] },
  async () => {
    tracker.site.answer = 'A moderator will look at it.';
    expect(await fails('add', { subject: 'One' })).toMatchObject({
      code: 'refused',
      message: expect.stringContaining('it led to /issues, and not to /issues/{n}'),
    });
    await fails('add', {}, rowsOf('Two'));
    expect((await fails('add', {}, rowsOf('Two'))).message).toContain('1 unsure');
    expect(tracker.subjects()).toEqual(['One', 'Two']);
  },
);

test('a write that is expected and does not come is unsure, since it may be late', async () => {
  tracker.site.extra = `<script>onsubmit = (event) => { event.preventDefault(); document.body.append('Sending soon'); onpagehide = () => navigator.sendBeacon('/issues', 'subject=Late') }</script>`;
  expect((await fails('add', {}, rowsOf('Late'))).message).toContain('1 unsure');
  expect((await fails('add', {}, rowsOf('Late'))).message).toContain('An earlier run ended');
});

test('a project cannot put its job in the place of the person’s own, and its other code is no job', async () => {
  mkdirSync(join(sandbox.home, 'jobs'));
  writeFileSync(join(sandbox.home, 'jobs/add.js'), `/** @site ${origin} */ return 'own'`);
  write('cleanup', 'module.exports = () => {}');
  expect((await run('add')).text).toBe('own');
  expect(await agent.call('workflow_job')).toMatch(/^add\(\) · [^\n]*\n.*add\.js is hidden by [^\n]*$/);
});
