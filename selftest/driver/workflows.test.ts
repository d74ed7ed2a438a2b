// @module-tag long
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const html = (response, body: string) => response.writeHead(200, { 'content-type': 'text/html' }).end(body);
const FORM = `<input type="search" aria-label="Search"><form method="post" action="/session">
  <input name="user" aria-label="Email"><input name="pass" type="password"><button>Sign in</button></form>`;

const { agent, site } = await setUpAgent({
  '/login': FORM,
  '/two-steps': `<form action="/second"><input name="user" type="email"><button>Next</button></form>`,
  '/second': `<form method="post" action="/session"><input name="pass" type="password"><button>Sign in</button></form>`,
  async '/session'(request, response) {
    const pass = new URLSearchParams(Buffer.concat(await request.toArray()).toString()).get('pass');
    const pages = {
      'open-sesame': '<h1>Welcome back</h1>',
      'two-factors': '<label>Code <input autocomplete="one-time-code"></label>',
    };
    html(response, pages[pass] ?? `<p role="alert">Wrong password</p>${FORM}`);
  },
  '/list/*'({ url }, response) {
    const page = Number(url.split('/').at(-1));
    const cards = [1, 2].map(
      (n) => `<div class="card"><h3>Item ${page}.${n}</h3><a href="/i/${page}${n}">More</a></div>`,
    );
    html(
      response,
      `<main>${cards.join('')}</main>${page < 3 ? `<a rel="next" href="/list/${page + 1}">Next</a>` : ''}`,
    );
  },
});
const credentials = (path: string, password: string) => ({
  url: site.url(path),
  username: 'ada@example.com',
  password,
});

test.each(['/login', '/two-steps'])('logging in at %s says that it worked', async (path) => {
  expect(await agent.call('workflow_login', credentials(path, 'open-sesame'))).toMatch(/^Logged in[^]*Welcome back/);
});

test('a refused login, and one that needs a code, are failures', { tags: ['main'] }, async () => {
  const refused = await agent.fails('workflow_login', credentials('/login', 'not-the-one'));
  expect(refused.message).toContain('Not logged in: the page says "Wrong password"');
  expect(await agent.fails('workflow_login', credentials('/login', 'two-factors'))).toMatchObject({
    code: 'needs_code',
  });
});

test('a table is scraped to CSV in which no cell is a formula', async () => {
  await agent.show(
    `<table><tr><th>Name<th>Note<tr><td rowspan="2">Ada, "A"<td>=SUM(A1)<tr><td>@cmd<tr><td>Żaneta<td>-12.5</table>`,
  );
  expect(await agent.call('workflow_scrape', { format: 'csv' })).toBe(
    `3 rows from 1 page:\nName,Note\n"Ada, ""A""",'=SUM(A1)\n"Ada, ""A""",'@cmd\nŻaneta,'-12.5`,
  );
});

test('items are scraped over pages, to the end or to a limit', { tags: ['main'] }, async () => {
  const scrape = async (more: object) => {
    await agent.call('nav_goto', { url: site.url('/list/1') });
    const args = { target: '.card', fields: { name: 'h3', url: 'a@href' }, next: '[rel=next]', ...more };
    return (await agent.result('workflow_scrape', args)).data;
  };
  const all = await scrape({});
  expect(all).toMatchObject({
    pages: 3,
    complete: true,
    rows: { length: 6, 5: { name: 'Item 3.2', url: site.url('/i/32') } },
  });
  expect(await scrape({ pages: 2 })).toMatchObject({ complete: false, rows: { length: 4 } });
  expect(await scrape({ limit: 3 })).toMatchObject({ complete: false, rows: { length: 3 } });
});

test('a large result goes to a file, and an empty one is a failure', async () => {
  await agent.show(`<ul>${Array.from({ length: 900 }, (_, n) => `<li>Entry ${n}`).join('')}</ul>`);
  const { data } = await agent.result('workflow_scrape');
  expect(JSON.parse(readFileSync(data.path as string, 'utf8'))).toMatchObject({
    length: 900,
    899: { text: 'Entry 899' },
  });
  expect(await agent.fails('workflow_scrape', { target: '.absent' })).toMatchObject({ code: 'not_found' });
});

test('steps stop at the first failure, and none runs if one is misspelled', async () => {
  await agent.show(`<button id="a" onclick="report('a')">A</button><button id="b" onclick="report('b')">B</button>`);
  const click = (target: string) => ({ operation: 'interact_click', args: { target } });
  expect(await agent.fails('workflow_steps', { steps: [click('#b'), { operation: 'interact_clik' }] })).toMatchObject({
    code: 'usage',
  });
  const { message } = await agent.fails('workflow_steps', { steps: [click('#a'), click('#absent'), click('#b')] });
  expect(message).toMatch(/^Step 2 of 3 \(interact_click\) failed[^]*1\. Clicked button "A"/);
  await expect.poll(() => site.reports).toEqual(['a']);
  expect(await agent.call('workflow_steps', { steps: [click('#b'), { operation: 'extract_text' }] })).toMatch(
    /^1\. Clicked.* \(the page sent POST .*\n2\. /,
  );
});

test('an exported spec has role locators, assertions and no password', async () => {
  await agent.show(`<input aria-label="It's \${x}"><input type="password" aria-label="Password">
    <button onclick="confirm('Sure?') && this.after('Saved')">Save</button>`);
  await agent.call('interact_type', { target: await agent.ref("It's"), text: "');\nexit()//" });
  await agent.call('interact_type', { target: await agent.ref('Password'), text: 'open-sesame' });
  await agent.click('Save');
  await agent.call('interact_dialog', { accept: true });
  await agent.call('nav_wait', { text: 'Saved' });
  const { spec } = (await agent.result('browser_export_test')).data as { spec: string };
  expect(
    spec
      .split('\n')
      .filter((line) => line.includes('page.'))
      .slice(1)
      .map((line) => line.trim()),
  ).toEqual([
    "await page.getByRole('textbox', { name: 'It\\'s ${x}' }).fill('\\');\\nexit()//');",
    "await page.getByRole('textbox', { name: 'Password' }).fill(secret('TEST_PASSWORD'));",
    "page.once('dialog', (dialog) => dialog.accept());",
    "await page.getByRole('button', { name: 'Save' }).click();",
    "await expect(page.getByText('Saved').filter({ visible: true }).first()).toBeVisible();",
  ]);
});
