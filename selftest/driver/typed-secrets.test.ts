import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const JWT = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhZGEifQ.c2lnbmF0dXJlLWhlcmU';

const { agent, site, sandbox, configure } = await setUpAgent({
  '/done': '<h1>Done</h1>',
  '/api': (_, response) =>
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ user: 'ada', jwt: JWT, refresh: 'r-81f3a9c2d4' })),
  '/inner': '<input type="password" name="k" oninput="fetch(`/api`, { method: `POST`, body: `q=${value}` })">',
});
const read = (name: string) => readFileSync(join(sandbox.cwd, name), 'utf8');
const modeOf = (name: string) => statSync(join(sandbox.cwd, name)).mode & 0o777;

/** Everything that an agent can be told of the tab's traffic. */
async function traffic() {
  const { requests } = (await agent.result('extract_network')).data;
  const replies = await Promise.all(requests.map(({ number }) => agent.result('extract_network', { request: number })));
  await agent.call('extract_har', { path: 'all.har', overwrite: true });
  return JSON.stringify([requests, replies]) + read('all.har');
}

/** Keys that come from no client, as a person's do. */
async function typeByHand(selector: string, text: string) {
  const page = await agent.page();
  await page.click(selector);
  await page.keyboard.type(text);
  return page;
}

test.for([
  ['a form', 'x1', 'pelican', 'method="post"'],
  ['a multipart form', 'account[x2]', 'walrus', 'method="post" enctype="multipart/form-data"'],
  ['an address', 'ctl00$LoginUser$x3', '48151623', ''],
  ['a form, with signs in it', 'x4', 'żółw & 7 kotów', 'method="post"'],
])('a password that a person types is masked in %s, whatever its field is called', async ([, name, password, how]) => {
  await agent.show(
    `<form action="/done" ${how}><input name="who" value="ada"><input name="${name}" type="password"><button>Go</button></form>`,
  );
  const page = await typeByHand('[type=password]', `${password}x`);
  await page.keyboard.press('Backspace');
  await Promise.all([page.waitForURL('**/done*'), page.keyboard.press('Enter')]);
  const told = await traffic();
  expect(told).toMatch(/who.{1,20}ada/);
  for (const spelling of [password, String(new URLSearchParams({ a: password })).slice(2)])
    expect(told).not.toContain(spelling);
  expect(modeOf('all.har')).toBe(0o600);
});

test("so is one that is typed in another site's frame, and sent by a script under any name", async () => {
  await agent.show('<iframe src="OTHER/inner"></iframe>');
  const page = await agent.page();
  const field = page.frameLocator('iframe').locator('input');
  await field.click();
  await page.keyboard.insertText('Fr4med-word');
  await expect.poll(() => site.requests).toContain('/api');
  await page.goto(site.url('/done'));
  const told = await traffic();
  expect(told).toContain('q=***');
  expect(told).not.toContain('Fr4med-word');
});

test('and one in a closed shadow root', async () => {
  await agent.show(`<div id="host" style="width: 100px"></div><script>
    const root = host.attachShadow({ mode: 'closed' });
    root.innerHTML = '<input type="password" style="width: 100%">';
    root.firstChild.onchange = ({ target }) => (location = '/done?z=' + target.value);</script>`);
  const page = await agent.page();
  await page.click('#host');
  await page.keyboard.type('Cl0sed-away', { delay: 50 });
  await Promise.all([page.waitForURL('**/done*'), page.keyboard.press('Enter')]);
  expect(await agent.call('nav_tabs')).toContain('/done?z=***');
});

const SHOW = {
  'changes its type': `p.type = 'text'`,
  'puts another field in its place': `p.replaceWith(Object.assign(document.createElement('input'), { id: 'p', value: p.value }))`,
};

async function picture() {
  await (await agent.page()).evaluate(() => document.activeElement.blur());
  return (await agent.result('extract_screenshot')).images[0].data;
}

test.for(Object.entries(SHOW))('a Show button that %s shows no agent the password', async ([, show]) => {
  const pictures = [];
  for (const password of ['marmot', 'iguana']) {
    await agent.show(`<input id="p" type="password"><button onclick="${show}">Show</button>`);
    await (await typeByHand('#p', password)).click('button');
    const replies = [await agent.snapshot(), await agent.call('extract_text'), await agent.evaluate('p.value')];
    expect(replies.join()).not.toContain(password);
    expect(await agent.fails('extract_pdf')).toMatchObject({ code: 'denied' });
    pictures.push(await picture());
  }
  expect(pictures[0]).toBe(pictures[1]);
});

test('nor does one that is pressed before anything is typed', async () => {
  await agent.show(`<input id="p" type="password"><button onclick="p.type = 'text'">Show</button>`);
  await (await agent.page()).click('button');
  await typeByHand('#p', 'ocelot');
  expect(await agent.snapshot()).toContain('= ***');
});

test('a picture is the same whatever a secret is, in a field or in text, and the page is left as it was', async () => {
  configure('[secrets]\nKEY = "TYPED_KEY"');
  const pictures = [];
  for (const value of ['first-k3y-0001', 'other-k3y-7777', 'no secret here']) {
    process.env.TYPED_KEY = value.includes('k3y') ? value : '';
    await agent.show(`<input id="k" oninput="echo.textContent = host.shadowRoot.textContent = 'It is ' + value">
      <pre id="echo"></pre><pre id="host"><template shadowrootmode="open"></template></pre>`);
    await agent.call('interact_type', { target: '#k', text: process.env.TYPED_KEY ? '{{KEY}}' : value });
    pictures.push(await picture());
    expect('error' in (await agent.outcome('extract_pdf'))).toBe(value.includes('k3y'));
  }
  expect([pictures[0] === pictures[1], pictures[0] === pictures[2]]).toEqual([true, false]);
  await agent.call('interact_type', { target: '#k', text: 'first-k3y-0001' });
  expect(await agent.call('extract_screenshot')).toContain('grey boxes cover secrets');
  const left = '[document.getAnimations().length, CSS.highlights.size, document.adoptedStyleSheets.length]';
  expect(await agent.evaluate(left)).toEqual([0, 0, 0]);
});

test("a person's code is masked in any language, and an agent's own, a postcode and a timesheet are not", async () => {
  await agent.show(`<p><label>Bestätigungscode <input id="a"></label> <label>Código de seguridad <input id="b"></label>
    <label>Postcode <input id="c"></label><div><div><p>${'<input class="day" size="2">'.repeat(5)}</div></div>`);
  await typeByHand('#a', '493817');
  await typeByHand('#c', '90210');
  for (let day = 0; day < 5; day++) await typeByHand(`.day >> nth=${day}`, '8');
  await agent.call('interact_type', { target: '#b', text: '120034' });
  const values = [...(await agent.snapshot()).matchAll(/ = (\S+)/g)].map(([, value]) => value);
  expect(values).toEqual(['***', '"120034"', '"90210"', ...Array(5).fill('"8"')]);
});

test('what only may be a code is masked in its field alone, and a phone number not at all', async () => {
  await agent.show(`<label>Course code <input id="a"></label> <label>Phone, for an SMS code <input id="b"></label>`);
  await typeByHand('#a', 'CS-101x');
  await typeByHand('#b', '5551234567');
  await expect.poll(async () => (await agent.snapshot()).match(/ = \S+/g)).toEqual([' = ***', ' = "5551234567"']);
  await agent.call('nav_goto', { url: site.url('/done?token=Wrapped-Ether') });
  const sentence = 'Take CS-101x, call 5551234567 or 555123456, and buy Wrapped-Ether';
  expect(await agent.show(sentence)).toContain(sentence);
  expect(await agent.call('browser_export_test')).toContain("?token=' + secret('TEST_TOKEN')");
});

test('a Show button that puts a simple password in text shows no agent the password', async () => {
  await agent.show(
    `<input id="p" type="password"><span id="s"></span> <button onclick="p.hidden = true; s.append(p.value)">Show</button>`,
  );
  await (await typeByHand('#p', 'sunshine')).click('button');
  expect(await agent.snapshot()).toContain('*** button "Show"');
});

test('a token in an address is in no reply or spec, and the masked address still leads there', async () => {
  const token = 'ya29.a0Af-Secret77';
  await agent.show(`<a href="/done#access_token=${token}&token_type=bearer">Sign in</a>`);
  const replies = [await agent.result('extract_text'), await agent.result('interact_click', { target: 'a' })];
  for (const operation of ['nav_tabs', 'extract_snapshot', 'extract_network', 'browser_export_test'])
    replies.push(await agent.result(operation));
  replies.push(await agent.result('extract_evaluate', { code: 'location.hash.split("=")[1]' }));
  expect(JSON.stringify(replies)).not.toContain(token);
  const { url } = replies[1].data;
  expect(url).toBe(site.url('/done#access_token=***&token_type=bearer'));
  await agent.show('Elsewhere');
  await agent.call('nav_goto', { url });
  expect((await agent.page()).url()).toContain(token);
});

test('tokens in an answer, in the console and in a performance trace are masked', async () => {
  await agent.call('browser_performance', { action: 'start' });
  await agent.show(
    `<script>fetch('/api?api_key=k-5150-abc').then((answer) => answer.json()).then(console.log)</script>`,
  );
  await expect.poll(() => agent.call('extract_console')).toContain('ada');
  await agent.call('browser_performance', { action: 'stop', path: 'slow.json' });
  const { requests } = (await agent.result('extract_network', { type: 'fetch' })).data;
  const told = [
    await agent.call('extract_console'),
    await agent.call('extract_network', { request: requests[0].number }),
  ];
  expect(told[1]).toContain('{"user":"ada","jwt":"***","refresh":"***"}');
  expect(read('slow.json')).toContain('/api?api_key=***');
  expect(told + read('slow.json')).not.toMatch(/eyJhbG|81f3a9|k-5150/);
  expect(modeOf('slow.json')).toBe(0o600);
});

test("a trace is its owner's alone, even in place of a file that was not", async () => {
  writeFileSync(join(sandbox.cwd, 'trace.zip'), 'old', { mode: 0o644 });
  await agent.call('browser_trace', { action: 'start' });
  await agent.show('<input type="password">');
  await agent.call('interact_type', { target: 'input', text: 'Ag3nts-own' });
  await agent.call('browser_trace', { action: 'stop', path: 'trace.zip', overwrite: true });
  expect([read('trace.zip').slice(0, 2), modeOf('trace.zip')]).toEqual(['PK', 0o600]);
});
