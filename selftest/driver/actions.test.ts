import { expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';

const { agent, site } = await setUpAgent({
  '/slow': (_, response) => setTimeout(() => response.end('Saved as draft 7'), 400),
  '/trickle'(_, response) {
    response.writeHead(200, { 'content-type': 'text/plain', 'x-content-type-options': 'nosniff' }).flushHeaders();
    setTimeout(() => response.end('Saved as draft 7'), 300);
  },
  '/uncached': (_, response) => response.writeHead(200, { 'cache-control': 'no-store' }).end('never read'),
  '/sized': (_, response) => response.writeHead(200, { 'cache-control': 'no-store', 'content-length': 2 }).end('{}'),
  '/pieces'(_, response) {
    response.writeHead(200, { 'content-type': 'text/plain', 'x-content-type-options': 'nosniff' }).write('Saved');
    setTimeout(() => response.write(' as'), 200);
    setTimeout(() => response.end(' draft 7'), 1200);
  },
  '/broken': (_, response) => response.writeHead(500).end(),
  '/stream': (_, response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n'),
  '/thanks': '<h1>Thanks</h1>',
});
const changes = (reply: string) =>
  reply
    .replace(/ \[e\d+\]/g, '')
    .split('\n')
    .slice(1);

test.each([
  ['a request', `fetch('/slow').then((r) => r.text()).then((text) => (out.textContent = text))`],
  [
    'two requests in a row',
    `fetch('/slow').then(() => fetch('/slow')).then((r) => r.text()).then((text) => (out.textContent = text))`,
  ],
  [
    'a body that follows its headers',
    `fetch('/trickle').then((r) => r.text()).then((text) => (out.textContent = text))`,
  ],
  ['a request whose body is never read', `fetch('/uncached').then(() => (out.textContent = 'Saved as draft 7'))`],
  ['an unread body of known length', `fetch('/sized').then(() => (out.textContent = 'Saved as draft 7'))`],
  ['a body in pieces', `fetch('/pieces').then((r) => r.text()).then((text) => (out.textContent = text))`],
  ['a timer', `setTimeout(() => (out.textContent = 'Saved as draft 7'), 250)`],
  [
    'a message that it is working',
    `out.textContent = 'Saving…'; setTimeout(() => (out.textContent = 'Saved as draft 7'), 900)`,
  ],
])('a click replies with an effect that comes after %s', async (_, code) => {
  await agent.show(`<button onclick="${code}">Save</button><p id="out"></p>`);
  expect(changes(await agent.click('Save'))).toEqual(['+ Saved as draft 7']);
});

test('a reply has the lines that went and came, or says that none did', async () => {
  await agent.show(
    `<h1>Tasks</h1><p>Milk <button onclick="this.parentNode.remove()">Done</button></p><button>Idle</button>`,
  );
  expect(changes(await agent.click('Done'))).toEqual(['- Milk button "Done"']);
  expect(changes(await agent.click('Idle'))).toEqual(['Unconfirmed (no visible change)']);
});

test('a change far off screen on a large page is reported', async () => {
  await agent.show(
    `<button onclick="end.textContent = 'Archived'">Archive</button>${'<p>Row</p>'.repeat(2000)}<p id="end"></p>`,
  );
  expect(changes(await agent.click('Archive'))).toEqual(['+ Archived']);
});

test('a failed request and a page error are told', async () => {
  await agent.show(`<button onclick="fetch('/broken'); missing()">Save</button>`);
  const reply = await agent.click('Save');
  expect(reply).toMatch(/Request failed: GET .*\/broken: HTTP 500/);
  expect(reply).toContain('Page error: ReferenceError: missing is not defined');
});

test('a page that never goes quiet still gets its answer', async () => {
  await agent.show(`<p id="clock"></p><p><button onclick="this.after('Added')">Add</button></p><script>
    setInterval(() => (clock.textContent = Date.now()), 10); setInterval(() => fetch('/slow'), 150); new EventSource('/stream')</script>`);
  expect(await agent.click('Add')).toContain('Added');
});

test('a navigation by a link, a form or a script replies with the new page', async () => {
  for (const html of [
    '<a href="/thanks">Go</a>',
    '<form action="/thanks" method="post"><button>Go</button></form>',
    `<button onclick="fetch('/slow').then(() => (location = '/thanks'))">Go</button>`,
  ]) {
    await agent.show(html);
    expect(await agent.click('Go')).toContain('# Thanks');
  }
});

test.each([
  ['disabled', '<button disabled onclick="report(1)">Pay</button>', 'button "Pay" is disabled.'],
  ['in a disabled group', '<fieldset disabled><button onclick="report(1)">Pay</button></fieldset>', 'is disabled.'],
  ['marked as disabled', '<div role="button" aria-disabled="true" onclick="report(1)">Pay</div>', 'is disabled.'],
  ['hidden', '<button hidden onclick="report(1)">Pay</button>', 'is not visible.'],
  ['inert', '<div inert><button onclick="report(1)">Pay</button></div>', 'is inert'],
  [
    'covered',
    '<button onclick="report(1)">Pay</button><div role="dialog" aria-label="Cookie consent" style="position:fixed;inset:0"></div>',
    'button "Pay" is covered by dialog "Cookie consent". Close that first.',
  ],
])('a target that is %s fails, saying so', async (_, html, said) => {
  await agent.show(html);
  const { code, message } = await agent.fails('interact_click', { target: 'text=Pay' });
  expect([code, message.replace(/ \[e\d+\]/g, '')]).toEqual(['blocked', expect.stringContaining(said)]);
  expect(site.reports).toEqual([]);
});

test('a click that something takes at the last moment is a failure, and does nothing', async () => {
  await agent.show(`<button onpointermove="ad.hidden = false" onclick="report('paid')">Pay</button>
    <div id="ad" hidden onclick="report('ad')" style="position:fixed;inset:0">Special offer</div>`);
  expect((await agent.fails('interact_click', { target: 'button' })).message).toMatch(/covered by .*"Special offer"/);
  expect(site.reports).toEqual([]);
});

test('an element that slides in, or never stops moving, is clicked once', async () => {
  await agent.show(`<style>@keyframes slide { to { translate: 300px } } @keyframes bob { to { translate: 0 3px } }</style>
    <p><button style="animation: bob .3s infinite alternate" onclick="report('bob'); late.style.animation = 'slide 1.5s forwards'">Bob</button>
    <p><button id="late" onclick="report('slide')">Slide</button>`);
  await agent.click('Bob');
  await agent.click('Slide');
  await expect.poll(() => site.reports).toEqual(['bob', 'slide']);
});

test('a ref to a replaced element fails rather than hit its successor', async () => {
  const ada = refAfter(await agent.show('<p id="list">Ada <button>Remove</button></p>'), 'Remove');
  await agent.evaluate(`list.innerHTML = 'Grace <button onclick="report(1)">Remove</button>'`);
  expect(await agent.fails('interact_click', { target: ada })).toMatchObject({ code: 'dead_ref' });
  expect(site.reports).toEqual([]);
});

test('a selector has to match one element, and the error offers refs', async () => {
  await agent.show('<button>Yes</button><button>No</button>');
  const fails = (target: string) => agent.fails('interact_click', { target });
  expect((await fails('button')).message).toMatch(/matches 2 elements: button "Yes" \[e\d+\], button "No"/);
  expect(await fails('#absent')).toMatchObject({ code: 'not_found' });
  expect(await fails('button[')).toMatchObject({ code: 'usage' });
});

test('the pointer can double-click, right-click, hover, drag and go to a point', async () => {
  await agent.show(`<style>li ul { display: none } li:hover ul { display: block }</style>
    <p id="b" ondblclick="report('double')" oncontextmenu="report('menu'); return false">Twice</p>
    <p id="card" draggable="true">Card</p><p id="bin" ondragover="return false" ondrop="report('dropped')">Bin</p>
    <li id="menu">Menu<ul><a href="/">Deep link</a></ul></li>
    <canvas style="position:fixed;left:600px;top:400px" onclick="report(event.offsetX + ',' + event.offsetY)"></canvas>`);
  await agent.call('interact_click', { target: '#b', count: 2 });
  await agent.call('interact_click', { target: '#b', button: 'right' });
  await agent.call('interact_drag', { target: '#card', to: '#bin' });
  expect(await agent.call('interact_hover', { target: '#menu' })).toContain('link "Deep link"');
  expect(await agent.call('interact_mouse', { x: 610, y: 420 })).toContain('on canvas');
  await expect.poll(() => site.reports).toEqual(['double', 'menu', 'dropped', '10,20']);
});

test('closing the dialog that a page opened with shows the page, and closing a later one only what changed', async () => {
  await agent.show(`<dialog id="ask"><form method="dialog"><button>Accept</button></form></dialog>
    <button onclick="ask.showModal()">Settings</button><script>ask.showModal()</script>`);
  expect(await agent.click('Accept')).toMatch(/\nbutton "Settings" \[e\d+\]$/);
  await agent.click('Settings');
  expect(await agent.click('Accept')).not.toContain('Settings');
});

test('a wait ends when its condition holds, and fails when it does not', async () => {
  await agent.show(`<p id="state">Loading</p><script>setTimeout(() => {
    state.innerHTML = '<b>Ready</b>'; history.pushState(0, '', '/ready') }, 1200)</script>`);
  expect(await agent.call('nav_wait', { gone: 'Loading' })).toContain('Ready');
  expect(await agent.call('nav_wait', { target: 'b', url: '/ready' })).toContain(
    'Now "b" is visible and the URL holds',
  );
  expect(await agent.fails('nav_wait', { text: 'Never', timeout: 0.2 })).toMatchObject({ code: 'timeout' });
  expect(await agent.call('nav_wait', { timeout: 600 })).toContain('timeout 600 was taken as 0.6 s');
  expect(await agent.fails('nav_wait', { url: '/ready', gone: true, timeout: 0.2 })).toMatchObject({ code: 'timeout' });
  expect(await agent.call('nav_wait', { url: '/page-', gone: true })).toContain('Now the URL is free of "/page-"');
});
