import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setUpShop } from './shop.ts';

const { agent, site, sandbox, run, value, failure, orders, archived } = await setUpShop();

const FORM = `<a href="#">Subject</a><form onsubmit="event.preventDefault(); report(new URLSearchParams(new FormData(this)))">
  <label>Priority <select name="p"><option>Low<option>High</select></label><label><input type="checkbox" name="x"> Private</label>
  <label>Tags <select name="t" multiple><option>a<option>b<option>c</select></label><label>Subject * <input name="s"></label>
  <label>title <input name="n"></label><button>Create</button></form>`;

test.each([
  `fill({ Subject: args.title, Priority: 'High', Tags: ['a', 'c'], Private: true, title: 7 }, 'Create')`,
  `fill({ Priority: 'High', Tags: ['a', 'c'], Private: true, title: 7, Subject: args.title }, true)`,
  `fill({ Priority: 'High', Private: true, title: 7 }); select('Tags', ['a', 'c']); fill('Subject', args.title); press('Enter')`,
])('%s sends the form', async (code) => {
  await agent.show(FORM);
  await agent.call('workflow_run', { code, args: { title: 'Tea "for" two' } });
  expect(site.reports).toEqual(['p=High&x=on&t=a&t=c&s=Tea+%22for%22+two&n=7']);
});

test('a target is a bare name, a name as a screen writes it, or a selector, and so is `in`', async () => {
  const button = (name) => `<button onclick="report(this.parentNode.id + ' ' + this.textContent)">${name}</button>`;
  await agent.show(`<div id="top">${['notes.md', 'Rename... F2', '+ New', 'Table', 'Issues (3)', '#12'].map(button).join('')}</div><table><tr><td>x</table>
    <form id="one" onsubmit="return false"><h2>Billing</h2>${button('Save')}</form><section id="two"><h2>Shipping</h2>${button('Save')}</section>
    <ul><li id="tea">Tea ${button('Go')}<li id="pot">Pot ${button('Go')}</ul>`);
  await run(`for (const name of ['notes.md', '[Rename... F2]', '+ New', 'Table', 'Issues', '#12']) click(name)
    for (const scope of ['form', '#two', 'Shipping']) click('Save', { in: scope })
    click('button[onclick]', { in: 'Pot' }); click('button', { in: '#tea' })`);
  expect(site.reports.map((each) => each.replace('top ', ''))).toEqual([
    'notes.md',
    'Rename... F2',
    '+ New',
    'Table',
    'Issues (3)',
    '#12',
    'one Save',
    'two Save',
    'two Save',
    'pot Go',
    'tea Go',
  ]);
});

test('menu opens a button with a click and anything else with a right click, and a dialog is answered with its click', async () => {
  await agent.show(`<button onclick="show('file')">File</button><p oncontextmenu="show('row'); return false">notes.md</p><a href="/sort">Rename</a><a href="/sort">Rename</a>
    <div id="box" hidden><a href="#" onclick="box.hidden = true; report(box.title + ' ' + prompt('Name?'))">Rename</a></div>
    <button onclick="report(confirm('Sure?'))">Delete</button><script>const show = (from) => navigator.clipboard.readText().finally(() => Object.assign(box, { hidden: false, title: from }))</script>`);
  await run(
    `menu('File', 'Rename', { dialog: 'a' }); menu('notes.md', 'Rename'); dialog('b'); click('Delete', { dialog: false }); click('Delete', { dialog: true })`,
  );
  expect(site.reports).toEqual(['file a', 'row b', 'false', 'true']);
  expect(await run(`click('Delete')`)).toMatch(/^A confirm dialog is open: "Sure\?". Answer it with dialog\(\)\.$/);
  await run('dialog(false)');
});

test('menu opens with a click what says that it has a menu, though it is no button', async () => {
  await agent.show(`<div role="menu" tabindex="0" aria-label="Account" aria-expanded="false" style="cursor: pointer" onclick="list.hidden = false">
    <span aria-hidden="true">☰</span><div id="list" hidden><a role="menuitem" href="#" onclick="report('out')">Sign out</a></div></div>`);
  await run(`menu('Account', 'Sign out')`);
  expect(site.reports).toEqual(['out']);
});

test('text is what a person sees, in order, through frames and shadow roots', async () => {
  site.routes['/inner'] = '<p>In a frame';
  await agent.show(`<h1>Plan <span style="position:absolute;width:1px;height:1px;overflow:hidden">for readers</span></h1>
    <p>One <b>two</b><span hidden>no</span> <a href="/a?b">three</a></p><pre>a\n  b</pre><table><tr><td>1<td><div>2</div></table>
    <input value="typed"><input type="password" value="hidden-word"><iframe src="/inner"></iframe>
    <div id="host"></div><script>host.attachShadow({ mode: 'open' }).innerHTML = '<p>In a root'</script><i class="e">x</i><i class="e">y</i>`);
  expect(await value('text()')).toBe('Plan\nOne two three\na\n  b\n1 | 2\ntyped\nIn a frame\nIn a root\nxy');
  expect(
    await value(`[text('.e'), has('One two'), has('.e'), has('no'), has('#nothing'), has('link "three"'), links('p')]`),
  ).toEqual([...['x\ny', true, true, false, false, true], [{ text: 'three', url: site.url('/a?b') }]]);
});

test('hover, drag, type, upload, wait, back and screenshot are the tools of those names', async () => {
  writeFileSync(join(sandbox.cwd, 'a.txt'), 'a');
  await agent.show(`<p onmouseenter="report('over')">Tip</p><p draggable="true">Card</p><p ondragover="return false" ondrop="report('dropped')">Done</p>
    <input aria-label="Find" onchange="report(value); setTimeout(() => late.hidden = false, 1500)"><input type="file" onchange="report(files[0].name)"><p id="late" hidden>Found it`);
  const { images, data } = await agent.result('workflow_run', {
    code: `hover('Tip'); drag('Card', 'Done'); type('Find', 'te'); type('a', { insert: true, submit: true }); wait('Found'); const seen = has('#late')
      upload('a.txt'); goto('/orders'); back(); screenshot(); [seen, evaluate(() => location.pathname.slice(0, 5))]`,
  });
  expect(site.reports).toEqual(['over', 'dropped', 'te', 'tea', 'a.txt']);
  expect([data.value, images.length]).toEqual([[true, '/page'], 1]);
});

test('programs work as people write them', async () => {
  await orders();
  const reply = await run(`const rows = await rows(); const text = text('h1')
    rows.slice(0, 2).forEach(async (row) => { await click('Archive', { in: row }); print(row.Order, await has(row.Order)) })
    url()
    console.log(text, new Set([1]), undefined) // the end`);
  expect(reply.split('\n').slice(-4)).toEqual([
    'Order 101 false',
    'Order 102 false',
    site.url('/orders'),
    'Orders [1] undefined',
  ]);
  expect((await failure(`[1].forEach(async () => { await click('Nothing') })`)).code).toBe('not_found');
  expect((await failure(`click('Archive', { within: 'Order 103' })`)).message).toContain(
    'It has no option within. Use click(target, {in,',
  );
  for (const code of [`click('Archive', { in: [][0] })`, `fill({ Note: undefined })`, `type('Note', undefined)`])
    expect((await failure(code)).message).toMatch(/ is (missing or )?undefined/);
  expect(archived).toEqual([101, 102]);
});

test('the shipped types declare every verb', async () => {
  const declared = readFileSync(join(import.meta.dirname, '../../types/program.d.ts'), 'utf8').matchAll(
    /^declare function (\w+)/gm,
  );
  const verbs = /only these: (.*)\./.exec((await failure('nothing')).message)?.[1].split(', ');
  expect([...new Set([...declared].map(([, name]) => name))].sort()).toEqual(verbs.sort());
});

test('a click that only takes something away is confirmed, though the program was shown no screen', async () => {
  site.routes['/tour'] =
    '<p>Welcome <button onclick="parentNode.remove()">Skip</button></p><button onclick="report(1)">Send</button>';
  expect(await run(`goto('${site.url('/tour')}'); click('Skip'); click('Send'); 'sent'`)).toBe(
    'click "Send": confirmed\nsent',
  );
});

test('a caret key that has nothing to move is no reason for doubt', async () => {
  await agent.show(`<textarea aria-label="Note"></textarea><button onclick="report('sent')">Send</button>`);
  expect(await run(`click('Note'); press('Control+Home'); click('Send'); 1`)).toBe('click "Send": confirmed\n1');
});

test('text and has leave out what a person cannot see, and has takes whole words', async () => {
  await agent.show(`<div style="height:0;overflow:hidden">folded</div><p style="opacity:0">faded</p><details><summary>Unpaid</summary>inside</details>
    <p><span style="margin-right:30px">56</span><span>78</span>`);
  expect(await value(`[text(), has('Paid'), has('inside'), has('unpaid')]`)).toEqual([
    'Unpaid\n56 78',
    false,
    false,
    true,
  ]);
});

test('an error in an async function that nobody awaits is not lost, and promises still work', async () => {
  expect(
    (
      await failure(
        `const tool = { async go() { await url(); null.x } }; async function main() { await tool.go() }\nmain(); print('done')`,
      )
    ).message,
  ).toMatch(/^Line 1: TypeError/);
  expect(
    await value(
      `const twice = async (n) => 2 * n\nawait (twice(0))\nawait Promise.all([1, 2].map(async (n) => await twice(n)))`,
    ),
  ).toEqual([2, 4]);
});
