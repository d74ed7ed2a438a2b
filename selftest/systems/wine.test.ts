import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { startBrowserAtUrl } from '../runtime/processes.ts';
import { startSite } from '../support/site.ts';
import { startWindows, windowsPath } from './wine.ts';

const script = (name: string) => windowsPath(join(import.meta.dirname, name));
const patiently = { timeout: 60_000 };

function put(file: string, content = '') {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

async function findsChrome({ drive, run }) {
  put(join(drive, 'Program Files/Google/Chrome/Application/chrome.exe'));
  put(join(drive, 'tools/other.exe'));
  expect((await run(['doctor'])).text).toContain('C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe');
  const named = await run(['doctor'], { WINEPATH: 'C:\\tools', szkrabok_browser: 'other' });
  expect(named.text).toMatch(/browser.*C:\\tools\\other\.exe/i);
}

async function outwaitsOtherPrograms({ cwd, home, node, out }) {
  async function hold(file: string, manner: string) {
    const holder = node([script('hold-file.cjs'), windowsPath(file), manner]);
    await expect.poll(holder.printed, patiently).toContain('holding');
    return holder;
  }
  const cookies = (value: string) =>
    windowsPath(put(join(cwd, 'cookies.txt'), `a.test\tFALSE\t/\tFALSE\t0\tid\t${value}\r\n`));
  const state = join(home, 'profiles/kept/state.json');
  await out(['session', 'import', 'kept', cookies('first')]);
  await hold(state, 'shared');
  await out(['session', 'import', 'kept', cookies('second')]);
  expect(readFileSync(state, 'utf8')).toContain('second');

  await out(['chat', 'item', 'set', 'meta/tone', 'calm']);
  await hold(join(home, 'chat/state.json'), 'shared');
  await out(['chat', 'item', 'set', 'meta/tone', 'brisk']);
  expect(readFileSync(join(home, 'chat/state.json'), 'utf8')).toContain('brisk');

  const network = 'chromium/Default/Network';
  put(join(home, 'profiles/kept', network, 'TransportSecurity'));
  const chrome = await hold(put(join(home, 'profiles/kept', network, 'Cookies'), 'sqlite'), 'alone');
  await out(['session', 'clone', 'kept', 'copy']);
  expect(readdirSync(join(home, 'profiles/copy', network))).toEqual(['TransportSecurity']);
  expect(readFileSync(join(home, 'profiles/copy/state.json'), 'utf8')).toContain('second');
  put(join(cwd, 'let-go'));
  await chrome.ended;
}

async function drivesAPage({ cwd, home, node, out, run }, site, remote) {
  put(join(cwd, 'szkrabok.config.toml'), 'profile = "work"\r\n[secrets]\r\nKEY = "shop_key"\r\n');
  await out(['launch', '--remote', remote]);
  expect(await out(['goto', site.url()])).toContain('textbox "Key"');
  await out(['type', '#key', '{{KEY}}'], { Shop_Key: 'open sesame' });
  await out(['click', 'button']);
  await expect.poll(() => site.reports).toEqual(['open sesame']);
  expect(await out(['run-code', 'async () => process.env.shop_key'], { Shop_Key: 'any case' })).toMatch(
    /any case|\{\{KEY\}\}/,
  );

  const refusal = await run(['session', 'delete', 'Work'], { SZKRABOK_PROFILE: 'Work' });
  expect(refusal).toEqual({ code: 3, text: expect.stringContaining('Write "work"') });
  const shouted = await run(['session', 'delete', 'work'], { SZKRABOK_HOME: windowsPath(home).replace('Z:', 'z:') });
  expect(shouted.text).toContain('is open');
  expect(readdirSync(join(home, 'profiles/work'))).toContain('running.json');

  const pi = node([script('pi-host.mjs'), site.url('/notes')]);
  await expect.poll(() => site.reports.at(-1) + pi.printed(), patiently).toMatch(/^toolbar in/);
  put(join(cwd, 'quit-pi'));
  expect((await pi.ended).code).toBe(0);
  await expect.poll(() => site.reports.at(-1)).toBe('toolbar out');
  await out(['close']);
}

test('Node for Windows runs szkrabok, under Wine', { tags: ['long'], timeout: 300_000 }, async (context) => {
  const windows = startWindows(context);
  const site = await startSite({
    '/': '<input id="key" aria-label="Key"><button onclick="report(key.value)">Send</button>',
    '/notes': `<script>let last; setInterval(() => {
      const now = [...document.querySelectorAll('*')].some(({ localName }) => localName.includes('szkrabok'));
      if (now !== last) report((last = now) ? 'toolbar in' : 'toolbar out');
    }, 50)</script>`,
  });
  context.onTestFinished(site.close);
  await findsChrome(windows);
  await outwaitsOtherPrograms(windows);
  // By its WebSocket: Wine 8 lacks a socket option that Node's fetch sets.
  const { remote } = await startBrowserAtUrl();
  await drivesAPage(windows, site, (await (await fetch(`${remote}/json/version`)).json()).webSocketDebuggerUrl);
});
