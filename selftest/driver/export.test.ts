// @module-tag long
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';
import { MISREAD } from './misread.ts';
import { expectSameOnReplay, replay } from './replay.ts';

const { agent, other, site, sandbox } = await setUpAgent();

const exported = async (args = {}) => (await agent.result('browser_export_test', args)).data.spec as string;
const run = async (spec: string, env = {}, patience?: number) =>
  replay((await agent.page()).context(), spec, env, patience);
const reported = (...expected: string[]) => expect.poll(() => site.reports).toEqual(expected);

async function visit(html: string) {
  site.routes['/list'] = html;
  await agent.call('nav_goto', { url: site.url('/list') });
}

/** Runs the spec on the page as it is later, and forgets what was reported before. */
async function runOn(html: string, spec: string, patience?: number) {
  await expect.poll(() => site.reports).not.toEqual([]);
  site.reports.length = 0;
  site.routes['/list'] = html;
  await run(spec, {}, patience);
}

const deletes = (title: string) => `onclick="report('${title}'); this.closest('[data-row]').remove()"`;
const LISTS: Record<string, [open: string, row: (title: string) => string]> = {
  cards: [
    '<div>',
    (t) => `<div class="card" data-row><h3>${t}</h3><span>High</span><button ${deletes(t)}>Delete</button></div>`,
  ],
  'a table that numbers its rows': [
    '<style>tr{counter-increment:n}</style><table>',
    (t) => `<tr data-row><td>NUMBER<td>5 minutes ago<td>${t}<td><ul><li><a href="#" ${deletes(t)}>Delete</a></ul>`,
  ],
  'bare text beside the button': ['<ul>', (t) => `<li data-row>${t} <button ${deletes(t)}>Delete</button></li>`],
  'a status before the title': [
    '<ul>',
    (t) => `<li data-row><span>Open</span> <a href="#">${t}</a> <button ${deletes(t)}>Delete</button></li>`,
  ],
  'buttons that show under the pointer': [
    '<style>li:not(:hover) button{display:none}</style><ul>',
    (t) => `<li data-row><span>${t}</span> <button ${deletes(t)}>Delete</button></li>`,
  ],
  'shadow roots': [
    '<div>',
    (t) =>
      `<x-task class="item" data-row><template shadowrootmode="open"><p>${t}</p><button onclick="report('${t}'); this.getRootNode().host.remove()">Delete</button></template></x-task>`,
  ],
};
const listOf = (kind: string, titles: string[]) =>
  LISTS[kind][0] + titles.map((title, index) => LISTS[kind][1](title).replace('NUMBER', `${index + 1}`)).join('');

describe.each(Object.keys(LISTS))('in %s', (kind) => {
  test.each([[['Walk the dog', 'Buy milk', 'Pay rent']], [['Buy milk']]])(
    'Delete keeps to its row among %j',
    async (titles) => {
      await visit(listOf(kind, titles));
      const role = kind.includes('table') ? 'link' : 'button';
      if (kind.includes('pointer')) await agent.call('interact_hover', { target: '"Buy milk"' });
      await agent.call('interact_click', { target: `${role} "Delete" in "Buy milk"` });
      const spec = await exported();
      expect(spec).not.toMatch(/\.nth\(|hasText/);
      expect(spec).toMatch(/'Buy milk'.*toBeHidden|"Buy milk".*toBeHidden/);
      await runOn(listOf(kind, ['Buy milk today', 'Pay rent', 'Do not Buy milk', 'Buy milk', 'Walk the dog']), spec);
      await reported('Buy milk');
      // The row never comes, so there is no use in waiting long for it.
      await expect(runOn(listOf(kind, ['Buy milk today']), spec, 3_000)).rejects.toThrow('Buy milk');
      expect(site.reports).toEqual([]);
    },
  );
});

test('rows that say the same are picked by position only behind a guard', async () => {
  const rows = (...values: string[]) =>
    values
      .map((value) => `<li data-row><input value="${value}"><button ${deletes(value)}>Delete</button></li>`)
      .join('');
  await visit(rows('a', 'b', 'c'));
  await agent.call('interact_click', { target: 'button >> nth=1' });
  const { text, data } = await agent.result('browser_export_test');
  expect(text).toContain('Nothing but its position');
  await runOn(rows('a', 'b', 'c'), data.spec as string);
  await expect(runOn(rows('z', 'a', 'b', 'c'), data.spec as string)).rejects.toThrow('toHaveCount');
  site.routes['/list'] = rows('b', 'a', 'c');
  await expect(run(data.spec as string)).rejects.toThrow('toHaveValue');
  expect(site.reports).toEqual([]);
});

test(
  'a field is named by its label alone, a button within its dialog, and a link without its count',
  { tags: ['main'] },
  async () => {
    const page = (
      count: number,
    ) => `<a href="#" onclick="report('inbox'); d.show()">Inbox <span>${count}</span></a><button>Save</button>
    <dialog id="d" aria-label="New task"><label>Priority<select><option>Low<option>High</select></label>
    <button onclick="report('saved'); d.close(); s.textContent = 'Task ' + Date.now() + ' was saved to your list'">Save</button></dialog>
    <p id="s" role="status"></p>`;
    await visit(page(3));
    await agent.click('Inbox');
    await agent.call('interact_select', { target: 'select', values: ['High'] });
    await agent.call('interact_click', { target: 'dialog button' });
    const spec = await exported();
    expect(spec).toContain("getByRole('combobox', { name: 'Priority' }).selectOption");
    expect(spec).toContain(
      "page.getByRole('dialog', { name: 'New task' }).getByRole('button', { name: 'Save' }).click()",
    );
    expect(spec).toContain("await expect(page.getByRole('dialog')).toBeVisible();");
    expect(spec).toContain("getByText('was saved to your list')");
    await reported('inbox', 'saved');
    await runOn(page(41), spec);
    await reported('inbox', 'saved');
  },
);

test('the spec fails where an action no longer has its effect', async () => {
  const page = (effect: string) =>
    `<input aria-label="Title" id="t"><button onclick="report('add'); ${effect}">Add</button><ul id="l"></ul>`;
  await visit(page(`l.innerHTML += '<li><b>' + t.value + '</b> ' + new Date().toISOString()`));
  await agent.call('interact_type', { target: 'input', text: 'Room 12' });
  await agent.click('Add');
  const spec = await exported();
  await run(spec);
  await expect(runOn(page(''), spec)).rejects.toThrow('Room 12');
});

test('a login reads its password and code from the environment, and asserts where it led', async () => {
  site.routes['/login'] =
    `<form action="/code" method="post"><input aria-label="User"><input type="password" aria-label="Password"><button>Log in</button></form>`;
  site.routes['/code'] = `<input aria-label="Code" autocomplete="one-time-code" id="c">
    <button onclick="report(c.value); if (c.value !== '000000') location = '/users/' + Date.now()">Verify</button>`;
  site.routes['/users/*'] = '<h1>Your account</h1>';
  await agent.call('nav_goto', { url: site.url('/login') });
  await agent.call('interact_type', { target: 'textbox "Password"', text: 'open-sesame', submit: true });
  await agent.call('interact_type', { target: 'textbox "Code"', text: '492817' });
  await agent.click('Verify');
  const spec = await exported();
  expect(spec).not.toMatch(/492817|sesame/);
  expect(spec).toContain(String.raw`toHaveURL(/\/users\/\d+([?#]|$)/)`);
  expect(spec).toContain("getByText('Your account', { exact: true })");
  await run(spec, { TEST_PASSWORD: 'open-sesame', TEST_CODE: '135790' });
  await reported('492817', '135790');
  await expect(run(spec, { TEST_PASSWORD: 'open-sesame', TEST_CODE: '000000' })).rejects.toThrow('toHaveURL');
});

test.each([
  ["use: { baseURL: 'SITE' }", "'/app/list?a=1'"],
  ["use: { baseURL: process.env.NOT_SET ?? 'SITE/app/', headless: true }", "'./list?a=1'"],
  ['const port = PORT;\nconst baseURL = `http://127.0.0.1:${port}`;\nuse: { baseURL }', "'/app/list?a=1'"],
  ["// baseURL: 'SITE',", "'SITE/app/list?a=1'"],
  ["use: { baseURL: 'https://elsewhere.test' }", "'SITE/app/list?a=1'"],
])('with %s in the config, an address is written %s', async (config, expected) => {
  const fill = (text: string) => text.replace('SITE', site.url('')).replace('PORT', new URL(site.url()).port);
  const project = join(sandbox.cwd, 'project');
  mkdirSync(project);
  onTestFinished(() => rmSync(project, { recursive: true }));
  writeFileSync(join(project, 'playwright.config.ts'), fill(config));
  site.routes['/app/list'] = 'List';
  await agent.call('nav_goto', { url: site.url('/app/list?a=1') });
  expect(await exported({ path: 'project/tests/list.spec.ts' })).toContain(`goto(${fill(expected)})`);
});

test('a drag takes the same card to the same column after both have moved', { tags: ['main'] }, async () => {
  const board = (columns: Record<string, string[]>) =>
    Object.entries(columns)
      .map(
        ([
          name,
          cards,
        ]) => `<section class="column" style="float:left;width:200px;height:300px" ondragover="return false" ondrop="report(held + ' to ${name}')">
          <h2>${name}</h2>${cards.map((card) => `<div draggable="true" ondragstart="held = '${card}'"><b>${card}</b> <i>ada</i></div>`).join('')}</section>`,
      )
      .join('');
  await visit(board({ Todo: ['Paint', 'Sand'], Done: ['Saw'] }));
  await agent.call('interact_drag', { target: '[draggable] >> nth=1', to: 'section >> nth=1' });
  await runOn(board({ Done: ['Glue'], Later: [], Todo: ['Sand', 'Sand again', 'Paint'] }), await exported());
  await reported('Sand to Done');
});

test('frames, waits for a name, scripts that act and closed tabs are exported', { tags: ['main'] }, async () => {
  site.routes['/inner'] =
    `<button onclick="report('inner'); this.outerHTML = '<button>Next step</button>'">Go</button>`;
  await visit(`<iframe title="Payment" src="${site.url('/inner', 'localhost')}"></iframe><a href="/inner" target="_blank">Help</a>
    <button id="b" onclick="report('script')">Hidden</button>`);
  await agent.call('interact_click', { target: 'button "Go"' });
  await agent.call('nav_wait', { target: 'button "Next step"' });
  await agent.evaluate('document.title');
  await agent.evaluate('b.click()');
  await agent.call('interact_click', { target: refAfter(await agent.snapshot(), 'Help') });
  await agent.call('nav_tabs', { action: 'close' });
  const spec = await exported();
  expect(spec).toContain("page.getByTitle('Payment', { exact: true }).contentFrame()");
  expect(spec).toContain('await page2.close();');
  expect(spec).not.toContain('document.title');
  await run(spec);
  await reported('inner', 'script', 'inner', 'script');
});

test('what an agent set and cleared in storage is set and cleared again', async () => {
  await visit(
    `<button onclick="report([localStorage.theme, localStorage.old, document.cookie]); localStorage.old = 1">Show</button>`,
  );
  await agent.evaluate('localStorage.old = 1');
  await agent.call('browser_storage', { action: 'clear', name: 'old' });
  await agent.call('browser_storage', { action: 'set', kind: 'localStorage', name: 'theme', value: 'dark' });
  await agent.call('browser_storage', { action: 'set', kind: 'cookies', name: 'plan', value: 'pro', maxAge: 60 });
  await agent.click('Show');
  const spec = await exported();
  await agent.call('browser_storage', { action: 'clear' });
  await run(spec);
  await reported('dark,,plan=pro', 'dark,,plan=pro');
});

test('a row far down a very long table is named by its own words', async () => {
  const rows = Array.from(
    { length: 12_000 },
    (_, n) => `<tr><td>Order ${n}<td><button onclick="report(${n})">Pay</button>`,
  );
  await visit(`<table style="table-layout:fixed;width:400px">${rows.join('')}</table>`);
  await agent.call('interact_click', { target: 'tr:nth-child(9001) button' });
  expect(await exported()).toContain(
    "page.getByRole('row').filter({ has: page.getByText('Order 9000', { exact: true }) }).getByRole('button', { name: 'Pay', exact: true }).click()",
  );
});

test('a choice that applies as its dropdown closes is asserted', async () => {
  const page = (effect: string) => `<div id="labels" role="combobox" aria-label="Labels" tabindex="0"
      onclick="menu.hidden = false" onblur="menu.hidden = true; report(held.textContent = 'urgent'); ${effect}"><span id="held">None</span>
    <div id="menu" hidden style="position:absolute"><p role="option" onclick="this.ariaSelected = true">urgent</p></div></div>
    <p id="s" role="status"></p>`;
  await visit(page("s.textContent = 'The labels were saved'"));
  await agent.call('interact_select', { target: '#labels', values: ['urgent'] });
  const spec = await exported();
  await run(spec);
  await expect(runOn(page(''), spec)).rejects.toThrow('The labels were saved');
});

test('a role that only the row with the focus has does not name it', async () => {
  const files = (...names: string[]) =>
    `<ul>${names
      .map(
        (name, index) =>
          `<li><span class="name" ${index === 0 ? 'role="button" tabindex="0"' : 'tabindex="-1"'} onclick="report('${name}')">${name}</span> <i>Text</i></li>`,
      )
      .join('')}</ul>`;
  await visit(files('notes', 'sales'));
  await agent.call('interact_click', { target: '[role=button]' });
  await runOn(files('agenda', 'sales', 'notes'), await exported());
  await reported('notes');
});

test('a drawn dropdown with no name is known by what it shows', async () => {
  const dropdowns = (...names: string[]) =>
    names
      .map(
        (name) =>
          `<div role="combobox" tabindex="0" onclick="report('${name}')"><span>${name}</span><div hidden>${'<p>Choice</p>'.repeat(12)}</div></div>`,
      )
      .join('');
  await visit(dropdowns('Label', 'Milestone'));
  await agent.call('interact_click', { target: '[role=combobox] >> nth=1' });
  const spec = await exported();
  expect(spec).not.toContain('.nth(');
  await runOn(dropdowns('Milestone', 'Project', 'Label'), spec);
  await reported('Milestone');
});

test('buttons that are parked beside the page until their row is hovered are reached after scrolling down', async () => {
  const rows = (...titles: string[]) =>
    `<!doctype html><style>li:not(:hover) div{position:relative;left:-9999em}</style><ul style="margin:2000px 0">${titles
      .map((title) => `<li data-row><b>${title}</b><div><button ${deletes(title)}>Delete</button></div></li>`)
      .join('')}</ul>`;
  await visit(rows('Pay rent', 'Buy milk'));
  await agent.evaluate('scrollTo(0, 1900)');
  await agent.call('interact_click', { target: 'button "Delete" in "Buy milk"' });
  await runOn(rows('Buy milk', 'Walk the dog', 'Pay rent'), await exported());
  await reported('Buy milk');
});

test('an export says when nothing checks its last action', { tags: ['main'] }, async () => {
  const said = async () => (await agent.result('browser_export_test', {})).text;
  await visit(`<button onclick="out.textContent = 'Draft saved'">Save</button> <output id="out"></output>
    <button onclick="report('sent')">Send</button>`);
  await agent.call('interact_click', { target: 'button "Save"' });
  expect(await said()).not.toContain('Nothing checks');
  await agent.call('interact_click', { target: 'button "Send"' });
  expect(await said()).toContain('Nothing checks that its last action worked');
  await agent.call('nav_wait', { text: 'Send' });
  expect(await said()).not.toContain('Nothing checks');
});

test('a label keeps the space at the edge of an element in it', { tags: ['main'] }, async () => {
  await visit('<label for="s">Subject<span> *</span></label><input id="s" onchange="report(value)">');
  await agent.call('interact_type', { target: '#s', text: 'Leak', submit: true });
  expect(await exported()).toContain("getByRole('textbox', { name: 'Subject *' })");
  await expectSameOnReplay({ agent, site });
});

test.each([0, 5_000])('a name that Playwright reads differently is replaced, above %i rows', async (rows) => {
  await visit(`<ul><li><b>First</b> ${MISREAD}</li>${'<li><a href="#">Row</a>'.repeat(rows)}</ul>`);
  await agent.call('interact_type', { target: '#who', text: 'Ada' });
  await agent.call('interact_click', { target: 'button' });
  expect(await exported()).not.toMatch(/name: 'Send now'|Check this/);
  await expectSameOnReplay({ agent, site });
});

test('a twin that only Playwright sees is told apart', async () => {
  await visit(`<button id="real" onclick="report('real')">Send it</button>
    <button aria-owns="more">Send</button><span id="more" style="display:block">it</span>`);
  await agent.call('interact_click', { target: '#real' });
  await expectSameOnReplay({ agent, site });
});

test('a mock from before the steps, or from another client, is set and removed by the spec', async () => {
  site.routes['/stock'] = (_, response) => response.end('real');
  await visit(
    `<button onclick="this.disabled = true; fetch('/stock').then((answer) => answer.text()).then(report).then(() => this.disabled = false)">Check</button>`,
  );
  await agent.call('browser_route', { url: '/stock', body: 'mine' });
  await exported({ clear: true });
  await agent.click('Check');
  await agent.call('nav_wait', { target: 'button:enabled' });
  await other.call('nav_tabs', { action: 'select', tab: '/list' });
  await other.call('browser_route', { url: '/stock', body: 'theirs' });
  await agent.click('Check');
  await agent.call('nav_wait', { target: 'button:enabled' });
  await other.call('browser_route', { action: 'remove' });
  await agent.click('Check');
  await reported('mine', 'theirs', 'real');
  await expectSameOnReplay({ agent, site });
});

test("a script that calls the page's own function is exported, and one that only reads is not", async () => {
  await visit(
    `<script>count = 0; app = { save: () => new Promise((done) => setTimeout(done, 300)).then(() => report('saved ' + count)) }</script>`,
  );
  await agent.evaluate('count++');
  await agent.evaluate('app.save()');
  await agent.evaluate('count = 5');
  await agent.evaluate("[...document.querySelectorAll('p:not(.a)')].map((each) => each.textContent.trim()).join()");
  expect(await exported()).not.toContain('querySelectorAll');
  await expectSameOnReplay({ agent, site });
});

test('scraping leaves a mark', async () => {
  await visit(listOf('cards', ['Walk the dog', 'Buy milk', 'Pay rent']));
  await agent.call('workflow_scrape');
  const { text } = await agent.result('browser_export_test');
  expect(text).toContain('// Not exported: reading rows with workflow_scrape.');
  expect(text).toContain('marks a step that you have to write yourself');
});

test('an export names the entries that no page showed', async () => {
  await visit(`<input aria-label="Title" id="t"><input aria-label="Note"><output id="o"></output>
    <button onclick="report('sent'); o.textContent = t.value">Send</button>`);
  await agent.call('interact_type', { target: 'textbox "Title"', text: 'Leak' });
  await agent.call('interact_type', { target: 'textbox "Note"', text: 'Under the sink' });
  await agent.click('Send');
  expect(await agent.call('browser_export_test')).toContain('No page showed what was entered in "Note", so');
});

test.each([
  ['Sign in', true],
  ['Sign out', false],
  ['Connect your bank', false],
])('a login that follows a click on "%s" starts logged out: %s', async (link, startsLoggedOut) => {
  site.routes['/login'] =
    '<form action="/list" method="post"><input aria-label="User"><input type="password" aria-label="Password"><button>Go</button></form>';
  await visit(`<a href="/login">${link}</a>`);
  await agent.click(link);
  await agent.call('interact_type', { target: 'textbox "User"', text: 'ada' });
  await agent.call('interact_type', { target: 'textbox "Password"', text: 'open-sesame', submit: true });
  expect((await exported()).includes('test.use({ storageState')).toBe(startsLoggedOut);
});
