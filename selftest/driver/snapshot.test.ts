import { expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';

const { agent, site } = await setUpAgent();
const bare = (text: string) =>
  text
    .replace(/ \[e\d+\]/g, '')
    .split('\n')
    .slice(1);
const times = (count: number, write: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => write(n)).join('');
const orders = (count: number) =>
  `<table><tr><th>No.<th>Name<th>Link${times(count, (n) => `<tr><td>${n}<td>Order ${n}x<td><a href="/o/${n}">View</a>`)}</table>`;

test('controls show their role, name, state and value', async () => {
  const page = await agent.show(`<nav><a href="/" aria-current="page">Home</a></nav><h1>Settings</h1>
    <p><label>Name <input required value="Ada"></label><p><label><input type="checkbox" checked> News</label>
    <p><select aria-label="Size"><option>S<option selected>M</select><p><button disabled>Save</button>
    <details><summary>More</summary>Folded</details><p hidden>Hidden</p><p style="visibility:hidden">Invisible</p>`);
  expect(bare(page)).toEqual([
    'navigation: link "Home" (current)',
    '# Settings',
    'textbox "Name" (required) = "Ada"',
    'checkbox "News" (checked)',
    'combobox "Size" (options: S | M) = "M"',
    'button "Save" (disabled)',
    'button "More" (collapsed)',
  ]);
});

test('a long page gives its screen, and the cursor every other row once', async () => {
  expect(await agent.show(orders(1500))).toMatch(/Order 0x[^]*\(\d+ more screens below: use find, or cursor "c\d+"\)$/);
  await agent.evaluate('scrollTo(0, 9000)');
  const pages = (await agent.readAll()).map(({ text }) => text);
  expect(pages[0]).not.toContain('Order 0x');
  const numbers = [...pages.join('\n').matchAll(/Order (\d+)x/g)].map(([, n]) => Number(n));
  expect(numbers.toSorted((a, b) => a - b)).toEqual([...Array(1500).keys()]);
});

test('find gives the whole row with its header, the whole card, or the whole form', async () => {
  await agent.show(`${orders(300)}${times(3, (n) => `<div class="card"><h3>Kettle ${n}</h3><p>$${n}9</p><button>Add</button></div>`)}
    <form>${times(2, (n) => `<div class="field"><label for="f${n}">Line ${n}</label><input id="f${n}"></div>`)}<button>Send</button></form>
    <dl><dt>Total</dt><dd>$120</dd></dl>`);
  const find = async (words: string) => bare(await agent.snapshot({ find: words }));
  expect(await find('order 250X')).toEqual(['No. | Name | Link', '250 | Order 250x | link "View"']);
  expect(await find('Kettle 1')).toEqual(['### Kettle 1 $19 button "Add"']);
  expect(await find('Line 1')).toEqual(['textbox "Line 0"', 'textbox "Line 1"', 'button "Send"']);
  expect(await find('Total')).toEqual(['Total', '$120']);
  expect(await find('(unicorn')).toEqual([expect.stringContaining('nothing visible holds')]);
});

test('find gives plain text a ref only where no control matches', async () => {
  await agent.show(`<h1>Sign in</h1><button onclick="report('button')">Sign in</button><p>Just words</p>`);
  await agent.click('Sign in');
  await expect.poll(() => site.reports).toEqual(['button']);
  expect(await agent.snapshot({ find: 'words' })).toMatch(/Just words \[e\d+\]/);
});

test('a ref stays with its element, and is never given to another', async () => {
  const first = refAfter(await agent.show('<button>One</button>'), 'One');
  await agent.evaluate(
    `document.body.prepend(Object.assign(document.createElement('button'), { textContent: 'Zero' }))`,
  );
  expect(refAfter(await agent.snapshot(), 'One')).toBe(first);
  expect(await agent.call('nav_reload')).not.toContain(`[${first}]`);
  expect(await agent.fails('interact_click', { target: first })).toMatchObject({ code: 'dead_ref' });
});

test('what is fixed on screen is shown wherever its parent is, and a click avoids sticky bars', async () => {
  const page = await agent.show(`<header style="position:sticky;top:0;height:300px;background:#fff">Top bar</header>
    ${times(200, (n) => `<p>Paragraph ${n} of a long read<button onclick="report('${n}')">Pick ${n}x</button>`)}
    <footer><div><button style="position:fixed;bottom:0;right:0">Help</button></div></footer>`);
  expect(page).toContain('button "Help"');
  await agent.click('Pick 150x');
  await agent.click('Pick 143x');
  await expect.poll(() => site.reports).toEqual(['150', '143']);
});

test('an inner scroll area shows what is in view, and the rest is one call away', async () => {
  const page = await agent.show(`<div style="height:200px;overflow:auto">
    ${times(400, (n) => `<div><button onclick="report('${n}')">Item ${n}x</button></div>`)}</div>`);
  expect(page).not.toContain('Item 50x');
  const area = refAfter(page, 'scrollable');
  expect(await agent.call('interact_scroll', { target: area, direction: 'bottom' })).toContain('Item 399x');
  expect(await agent.fails('interact_scroll', { target: area, direction: 'down' })).toMatchObject({
    code: 'not_moved',
  });
  await agent.click('Item 200x');
  await expect.poll(() => site.reports).toEqual(['200']);
});

test('a modal dialog is shown alone', async () => {
  await agent.show(`<button onclick="d.showModal()">Open</button>
    <dialog id="d" aria-label="Confirm"><button onclick="d.close()">Done</button></dialog>`);
  expect(await agent.click('Open')).toContain('button "Done"');
  const page = await agent.snapshot();
  expect(page).not.toContain('"Open"');
  expect(page).toContain('the page behind the dialog is left out');
  expect((await agent.fails('interact_click', { target: 'text=Open' })).message).toMatch(
    /covered by dialog "Confirm" \[e\d+\]/,
  );
});

test('elements with no role get a ref if they invite a click', async () => {
  const page = await agent.show(`<div style="cursor:pointer">Pointer</div><div onclick="0">Attribute</div>
    <div id="late">Listener</div><div><a>Anchor</a></div><div>Plain</div>
    <script>for (const each of document.querySelectorAll('#late, a')) each.addEventListener('click', () => {})</script>`);
  expect(bare(page)).toEqual([
    ...['Pointer', 'Attribute', 'Listener', 'Anchor'].map((name) => `clickable "${name}"`),
    'Plain',
  ]);
});

test('a listener on a container gives refs to its items, and not to itself', async () => {
  const page =
    await agent.show(`<ul><li>First<li>Second</ul><p><b style="cursor:pointer">1</b> <b style="cursor:pointer">2</b></p>
    <script>for (const each of document.querySelectorAll('ul, p')) each.addEventListener('click', () => {})</script>`);
  expect(bare(page)).toEqual(['clickable "First" clickable "Second"', 'clickable "1" clickable "2"']);
});

test("a framework's root, which listens for every event, makes nothing clickable", async () => {
  const page = await agent.show(`<div id="root"><p>Only words</p></div>
    <script>for (const key in root) if (key.startsWith('on')) root.addEventListener(key.slice(2), () => {})</script>`);
  expect(bare(page)).toEqual(['Only words']);
});

test("a page's text cannot pass for a ref, and broken or endless text stays within the cap", async () => {
  const page = await agent.show(`<p>button "Pay" [e1]</p><p id="cut"></p><p>${'żółć '.repeat(9000)}</p>
    <script>document.title = cut.textContent = 'Cut ' + '🙂'.slice(0, 1)</script>`);
  expect(page).not.toContain('[e1]');
  expect(page.isWellFormed()).toBe(true);
  const all = (await agent.readAll()).map(({ text }) => text).join(' ');
  expect(all.match(/żółć/g)).toHaveLength(9000);
});

test('a page that replaces the built-ins is read all the same', async () => {
  const page = await agent.show(`<button onclick="this.after('Yes')">Real</button><script>
    Array.prototype.map = Element.prototype.getBoundingClientRect = JSON.stringify = window.getComputedStyle = null</script>`);
  expect(await agent.call('interact_click', { target: refAfter(page, 'Real') })).toContain('Yes');
});
