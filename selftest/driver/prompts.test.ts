import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const { agent, site, sandbox, configure } = await setUpAgent();
const LONG = { tags: ['long'] };
const accept = (text?: string) => agent.call('interact_dialog', { accept: true, text });
const dismiss = () => agent.call('interact_dialog', { accept: false });
const reported = (...reports: string[]) => expect.poll(() => site.reports).toEqual(reports);
const button = (code: string) => `<button onclick="${code}">Go</button>`;
let hosts = 0;

/** Shows the markup under an origin that has no permissions yet. */
function showAfresh(html: string) {
  site.routes['/afresh'] = html;
  return agent.call('nav_goto', { url: site.url('/afresh', `site-${++hosts}.localhost`) });
}

async function textOfPdf(path: string) {
  await agent.call('nav_tabs', { action: 'new' });
  site.routes['/printed.pdf'] = (_, response) =>
    response.writeHead(200, { 'content-type': 'application/pdf' }).end(readFileSync(path));
  await agent.call('nav_goto', { url: site.url('/printed.pdf') });
  return agent.call('extract_text');
}

describe('permissions', () => {
  const LOCATE = `navigator.geolocation.getCurrentPosition((p) => report(p.coords.latitude), (e) => report('error ' + e.code))`;

  test('a click that asks is named, a refusal reaches the page, and it may ask again', async () => {
    await showAfresh(button(LOCATE));
    const clicked = await agent.click('Go');
    expect(clicked).toMatch(/site-\d+.localhost:\d+ asks for permission to use location/);
    expect(clicked).not.toContain('no visible change');
    expect(await dismiss()).toContain('Denied location');
    await reported('error 1');
    expect(await agent.click('Go')).toContain('asks for permission');
    expect((await agent.fails('interact_dialog', { accept: true, text: 'Warsaw' })).code).toBe('usage');
    await accept('52.25, 21');
    await reported('error 1', '52.25');
    expect(await agent.click('Go')).not.toContain('asks for permission');
    await reported('error 1', '52.25', '52.25');
  });

  test('one on load, through a reference taken earlier, waits while the page is used', LONG, async () => {
    const loaded = await showAfresh(
      `<script>const ask = Notification.requestPermission.bind(Notification); ask().then(report)</script>${button(`report('click')`)}`,
    );
    expect(loaded).toContain('permission to use notifications');
    await agent.click('Go');
    expect(await agent.snapshot()).toContain('permission to use notifications');
    await accept();
    await reported('click', 'granted');
    expect(await showAfresh('<script>report(Notification.permission)</script>')).not.toContain('asks');
    await reported('click', 'granted', 'default');
  });

  test('a frame of another site asks as it loads', LONG, async () => {
    site.routes['/map'] = `<script>navigator.geolocation.watchPosition((p) => report(p.coords.longitude))</script>`;
    await showAfresh(`<iframe allow="geolocation" src="${site.url('/map')}"></iframe>`);
    await expect.poll(() => agent.snapshot()).toContain('permission to use location');
    await accept('1, 2');
    await reported('2');
  });

  test('the camera, asked for after a fetch, is refused as by a person', LONG, async () => {
    await showAfresh(
      button(
        `fetch('/afresh').then(() => navigator.mediaDevices.getUserMedia({ video: true, audio: true })).catch(() => report('refused'))`,
      ),
    );
    expect(await agent.click('Go')).toContain('camera and microphone');
    await dismiss();
    await reported('refused');
  });

  test('a prompt goes with its page', LONG, async () => {
    await showAfresh(`<script>${LOCATE}</script>`);
    await agent.show('<h1>Elsewhere</h1>');
    expect((await agent.fails('interact_dialog', { accept: true })).code).toBe('no_dialog');
  });
});

describe('HTTP authentication', () => {
  let realms = 0;
  function protect() {
    const [path, password] = [`/realm-${++realms}/page`, `open:sesame-${realms}`];
    site.routes[path] = (request, response) =>
      request.headers.authorization === `Basic ${btoa(`ada:${password}`)}`
        ? response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Inside</h1>')
        : response
            .writeHead(401, { 'www-authenticate': `Basic realm="${path}"`, 'content-type': 'text/html' })
            .end('<h1>Keep out</h1>');
    return { path, password };
  }

  test('a navigation takes a secret on its own origin only, and tells of a wrong password', async () => {
    const { path, password } = protect();
    process.env.STAFF_PASSWORD = password;
    const secret = (name: string, origin: string) => `${name} = { env = "STAFF_PASSWORD", origins = ["${origin}"] }`;
    configure(`[secrets]\n${secret('HERE', site.url(''))}\n${secret('THERE', 'https://example.com')}`);
    expect(await agent.call('nav_goto', { url: site.url(path) })).toContain('asks for a user name and password');
    expect((await agent.fails('interact_dialog', { accept: true })).code).toBe('usage');
    expect((await agent.fails('interact_dialog', { accept: true, text: 'ada:{{THERE}}' })).code).toBe('denied');
    expect(await accept('ada:wrong-one')).toContain('That sign-in was refused');
    expect(await accept('ada:{{HERE}}')).toContain('# Inside');
  });

  test('it is answered under a policy, and beside a route says why it cannot be', LONG, async () => {
    const { path, password } = protect();
    configure('[policy]\ndeny = ["localhost"]');
    await agent.show('<h1>Start</h1>');
    const page = await agent.page();
    await page.route('**/unused', (route) => route.abort());
    expect((await agent.fails('nav_goto', { url: site.url(path) })).message).toContain('in a tab that has routes');
    await page.unrouteAll();
    expect(await agent.call('nav_goto', { url: site.url(path) })).toContain('HTTP authentication');
    expect(await accept(`ada:${password}`)).toContain('# Inside');
  });

  test('it can be cancelled, or left', LONG, async () => {
    const { path } = protect();
    await agent.show(`<a href="${path}">Go</a>`);
    expect(await agent.click('Go')).toContain('HTTP authentication');
    expect(await dismiss()).toMatch(/HTTP 401[^]*# Keep out/);
    await agent.call('nav_goto', { url: site.url(path) });
    expect(await agent.show('<h1>Elsewhere</h1>')).toContain('# Elsewhere');
  });

  test('fetches wait for one answer, and no key is pressed meanwhile', LONG, async () => {
    const { path, password } = protect();
    await agent.show(
      button(
        `for (const n of [1, 2]) fetch('${path}?' + n).then((r) => document.body.append('got ' + r.status + ' '))`,
      ),
    );
    expect(await agent.click('Go')).toContain('HTTP authentication');
    expect((await agent.fails('interact_press', { key: 'Enter' })).code).toBe('dialog_open');
    expect(await accept(`ada:${password}`)).toContain('got 200');
    await expect.poll(() => agent.snapshot()).toContain('got 200 got 200');
  });

  test('a fetch that is challenged just as the answer goes out gets that answer too', LONG, async () => {
    // The two cross within a few milliseconds, at a moment that depends on the machine.
    for (let delay = 0; delay < 40; delay += 2) {
      const { path, password } = protect();
      const guarded = site.routes[path];
      let release;
      const late = new Promise((resolve) => (release = resolve));
      site.routes[`${path}-late`] = (request, response) => late.then(() => guarded(request, response));
      await agent.show(button(`for (const end of ['', '-late']) fetch('${path}' + end).then((r) => report(r.status))`));
      expect(await agent.click('Go')).toContain('HTTP authentication');
      setTimeout(release, delay);
      expect(await accept(`ada:${password}`)).not.toContain('asks for');
      await reported('200', '200');
      site.reports.length = 0;
    }
  });
});

describe('passkeys', () => {
  const get = (more = '') =>
    `navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16) }, ${more} }).catch((e) => report(e.name))`;
  const CREATE = `navigator.credentials.create({ publicKey: { challenge: new Uint8Array(16), rp: { name: 'x' }, user: { id: new Uint8Array(4), name: 'a', displayName: 'a' }, pubKeyCredParams: [{ type: 'public-key', alg: -7 }] } }).then((key) => report(key.type), (e) => report(e.name))`;

  test('the prompt takes no key from the page, and can be dismissed', async () => {
    await showAfresh(`${button(get())}<script>onkeydown = (event) => report(event.key)</script>`);
    expect(await agent.click('Go')).toContain('asks for a passkey');
    await agent.call('interact_press', { key: 'a' });
    await dismiss();
    await reported('a', 'NotAllowedError');
  });

  test('conditional mediation is no prompt, and one that the page aborts closes', LONG, async () => {
    expect(await showAfresh(`<script>${get(`mediation: 'conditional'`)}</script>`)).not.toContain('passkey');
    await showAfresh(
      `<script>stop = new AbortController(); ${get('signal: stop.signal')}</script>${button('window.stop.abort()')}`,
    );
    expect(await agent.click('Go')).toContain('The passkey prompt has closed');
  });

  test('accepting fails with no authenticator, and works with one', LONG, async () => {
    await showAfresh(button(CREATE));
    expect(await agent.click('Go')).toContain('asks to create a passkey');
    expect((await agent.fails('interact_dialog', { accept: true })).message).toContain('No passkey was given');
    const page = await agent.page();
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('WebAuthn.enable');
    await cdp.send('WebAuthn.addVirtualAuthenticator', { options: { protocol: 'ctap2', transport: 'usb' } });
    await agent.click('Go');
    await accept();
    await reported('NotAllowedError', 'public-key');
  });
});

describe('printing', () => {
  test('accept saves the page as a PDF', LONG, async () => {
    await agent.show(`<h1>Receipt 41</h1>${button('print()')}<script>onafterprint = () => report('after')</script>`);
    expect(await agent.click('Go')).toContain('asks to print');
    expect((await agent.fails('interact_dialog', { accept: true, text: '/etc/receipt.pdf' })).code).toBe('denied');
    await accept('receipt.pdf');
    await reported('after');
    expect(await textOfPdf(join(sandbox.cwd, 'receipt.pdf'))).toContain('Receipt 41');
  });

  test.for([
    `const frame = document.body.appendChild(document.createElement('iframe')); frame.contentDocument.write('Ticket 7'); frame.contentWindow.print(); frame.remove()`,
    `const all = document.body.innerHTML; document.body.innerHTML = 'Ticket 7'; print(); document.body.innerHTML = all`,
    `const sheet = window.open(); sheet.document.write('Ticket 7'); sheet.print()`,
  ])('what was there at the call is printed: %s', LONG, async (code) => {
    await agent.show(`<h1>Shop</h1>${button(code)}`);
    expect(await agent.click('Go')).toContain('asks to print');
    const text = await textOfPdf(/Printed to (\S+)/.exec(await accept())?.[1] ?? '');
    expect(text).toContain('Ticket 7');
    expect(text).not.toContain('Shop');
  });
});

describe('file pickers', () => {
  const notes = join(sandbox.cwd, 'notes.txt');
  writeFileSync(notes, 'three ideas');
  const OPEN = `showOpenFilePicker().then(async ([h]) => { window.handle = h; const f = await h.getFile(); report([f.name, f.type, await f.text()]) }, (e) => report(e.name))`;
  const write = (text: string) => `createWritable().then(async (w) => { await w.write('${text}'); await w.close() })`;

  test('the open picker gets a file, and what the page writes back replaces no original', async () => {
    await agent.show(`${button(OPEN)}<button onclick="handle.${write('four ideas')}">Save</button>`);
    await agent.call('interact_upload', { target: await agent.ref('Go'), paths: ['notes.txt'] });
    await reported('notes.txt,text/plain,three ideas');
    let told = await agent.click('Save');
    await expect.poll(async () => (told += await agent.snapshot())).toContain('The page saved 10 bytes');
    expect(readFileSync(/bytes to (\S+?\.txt)/.exec(told)?.[1] ?? '', 'utf8')).toBe('four ideas');
    expect(readFileSync(notes, 'utf8')).toBe('three ideas');
  });

  test('one that a click opened is named, and answered without a second click', LONG, async () => {
    await agent.show(button(`report('click'); setTimeout(() => ${OPEN}, 100)`));
    expect(await agent.click('Go')).toContain('file picker');
    await dismiss();
    await agent.click('Go');
    const target = await agent.ref('Go');
    expect((await agent.fails('interact_upload', { target, paths: ['/etc/hostname'] })).code).toBe('denied');
    expect((await agent.fails('interact_upload', { target, paths: [notes, notes] })).code).toBe('usage');
    await agent.call('interact_upload', { target, paths: [notes] });
    await expect
      .poll(() => site.reports.toSorted())
      .toEqual(['AbortError', 'click', 'click', 'notes.txt,text/plain,three ideas']);
  });

  test('the save picker writes a new file where the guards allow', LONG, async () => {
    await agent.show(button(`showSaveFilePicker({ suggestedName: '../a.csv' }).then((h) => h.${write('1,2')})`));
    expect(await agent.click('Go')).toContain('to save "../a.csv"');
    expect((await agent.fails('interact_dialog', { accept: true, text: '/etc/a.csv' })).code).toBe('denied');
    expect((await agent.fails('interact_dialog', { accept: true, text: 'notes.txt' })).code).toBe('usage');
    expect(await accept('out/b.csv')).toContain('saved 3 bytes');
    expect(readFileSync(join(sandbox.cwd, 'out/b.csv'), 'utf8')).toBe('1,2');
    await agent.click('Go');
    expect(existsSync(/bytes to (\S+downloads.\S*a\.csv)/.exec(await accept())?.[1] ?? '')).toBe(true);
  });

  test('the folder picker gets a folder, unless a link in it leads out', LONG, async () => {
    const folder = join(sandbox.cwd, 'project');
    mkdirSync(join(folder, 'src'), { recursive: true });
    writeFileSync(join(folder, 'src/a.js'), 'code');
    await agent.show(
      button(
        `showDirectoryPicker().then(async (d) => report(d.name + await (await (await (await d.getDirectoryHandle('src')).getFileHandle('a.js')).getFile()).text()))`,
      ),
    );
    const upload = { target: await agent.ref('Go'), paths: ['project'] };
    await agent.call('interact_upload', upload);
    await reported('projectcode');
    symlinkSync(sandbox.home, join(folder, 'out'));
    expect((await agent.fails('interact_upload', upload)).code).toBe('denied');
  });
});

describe('the clipboard', () => {
  test('a click says what it copied, by any of the ways to copy', async () => {
    const ways = [
      `navigator.clipboard.writeText('code-' + 0)`,
      `navigator.clipboard.write([new ClipboardItem({ 'text/plain': 'code-' + 1 })])`,
      `const t = document.body.appendChild(document.createElement('textarea')); t.value = 'code-' + 2; t.select(); document.execCommand('copy'); t.remove()`,
      `document.oncopy = (e) => { e.clipboardData.setData('text/plain', 'code-' + 3); e.preventDefault(); e.stopPropagation() }; document.execCommand('copy')`,
    ];
    await agent.show(ways.map((code, index) => `<button onclick="${code}">Way ${index}</button>`).join(''));
    for (const index of ways.keys())
      expect(await agent.click(`Way ${index}`)).toContain(`Copied to the clipboard: "code-${index}"`);
    expect(await agent.evaluate('navigator.clipboard.readText()')).toBe('code-3');
  });

  test("what the person copied is neither told nor given to the agent's page", LONG, async () => {
    await showAfresh(
      `<button id=own onclick="navigator.clipboard.writeText('priv' + 'ate').then(() => report('copied'))">Mine</button>${button(`navigator.clipboard.readText().then((text) => report('read ' + text))`)}`,
    );
    await (await agent.page()).click('#own');
    await reported('copied');
    expect(await agent.snapshot()).not.toContain('private');
    expect(await agent.click('Go')).toContain('permission to read the clipboard');
    await accept();
    await agent.click('Go');
    await accept('given');
    await reported('copied', 'read ', 'read given');
    expect(await agent.call('extract_evaluate', { code: 'navigator.clipboard.readText()' })).toContain(
      'waits for a dialog',
    );
  });
});

test('a page sees native functions, also through a new frame, and no new global', async () => {
  const probe = `(async () => {
    const other = document.body.appendChild(document.createElement('iframe')).contentWindow;
    const all = [print, open, showOpenFilePicker, Notification.requestPermission, navigator.credentials.get, navigator.clipboard.writeText,
      navigator.geolocation.getCurrentPosition, navigator.mediaDevices.getUserMedia, Function.prototype.toString];
    const thrown = async (run) => { try { await run() } catch (error) { return error.stack.replace(/\\(?<anonymous>:.*|\\d+/g, '') } };
    return JSON.stringify([Object.getOwnPropertyNames(window).sort(), Object.getOwnPropertyDescriptor(window, 'print'),
      all.map((f) => [String(f), other.Function.prototype.toString.call(f), f.name, f.length, Reflect.ownKeys(f)]),
      await thrown(() => Function.prototype.toString.call({})), await thrown(() => Geolocation.prototype.getCurrentPosition(() => {})),
      await thrown(() => Clipboard.prototype.readText()), await thrown(() => new print())]);
  })().then(report)`;
  site.routes['/probe'] = `<body><script>${probe}</script>`;
  await agent.call('nav_goto', { url: site.url('/probe') });
  const persons = await (await agent.page()).context().newPage();
  await persons.goto(site.url('/probe'));
  await expect.poll(() => site.reports.length).toBe(2);
  expect(JSON.parse(site.reports[0] ?? '')).toEqual(JSON.parse(site.reports[1] ?? ''));
});

test.for([{ code: `report('ran')` }, { code: `() => report('ran')`, targets: ['body'] }])(
  'code that timed out on a busy page never runs: $code',
  LONG,
  async (args) => {
    // A request that blocks the page until the test answers it.
    const held = new Promise<() => void>(
      (resolve) => (site.routes['/held'] = (_, response) => resolve(() => response.end())),
    );
    await agent.show('<h1>Busy</h1>');
    await agent.evaluate(
      `void setTimeout(() => { const x = new XMLHttpRequest(); x.open('GET', '/held', false); x.send(); report('own work done') })`,
    );
    const release = await held;
    expect((await agent.fails('extract_evaluate', { ...args, timeout: 0.2 })).code).toBe('timeout');
    release();
    await reported('own work done');
    await agent.evaluate(`report('later')`);
    await reported('own work done', 'later');
  },
);
