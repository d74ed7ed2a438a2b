import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '@szkrabok/runtime/admin';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { refOf, sitDown } from '../annotate/studio.ts';
import { startPlaywrightServer } from '../runtime/playwright-server.ts';
import { startBrowserAtUrl } from '../runtime/processes.ts';
import { startSite } from '../support/site.ts';
import { openTerminal } from './terminal.ts';

const site = await startSite({
  '/desk': `<title>Desk</title><button id="go" onclick="report('go')">Go</button> <a href="/file" download>Report</a>`,
  '/file': (_, response) => response.end('figures'),
});
afterAll(site.close);

async function cdpUrl() {
  const { remote } = await startBrowserAtUrl((folder) => {
    mkdirSync(join(folder, 'Default'));
    writeFileSync(join(folder, 'Default/Preferences'), JSON.stringify({ download: { default_directory: folder } }));
  });
  return remote;
}

async function playwrightServer() {
  const server = await startPlaywrightServer(['--unsafe']);
  onTestFinished(() => server.stop());
  return server.remote;
}

test.for([
  ['a CDP URL', cdpUrl, /Downloaded .* on the browser's machine/],
  ['a Playwright server', playwrightServer, /failed\. On a Playwright server every download does/],
])('the toolbar, ClojureScript, userscripts and downloads on %s', { tags: ['long'] }, async ([, start, download]) => {
  const remote = await start();
  const terminal = openTerminal();
  onTestFinished(() => terminal.close());
  const { out, cwd } = terminal;
  const executable = await findBrowser(process.env.SZKRABOK_BROWSER);
  writeFileSync(join(cwd, 'szkrabok.config.toml'), `[default]\nremote = "${remote}"\nexecutablePath = '${executable}'`);
  writeFileSync(
    join(cwd, 'hi.js'),
    `// ==UserScript==\n// @name hi\n// @match *://*/desk\n// ==/UserScript==\nreport('userscript')`,
  );
  site.reports.length = 0;
  await out(['script', 'add', 'hi.js']);
  await out(['goto', site.url('/desk')]);
  await expect.poll(() => site.reports).toEqual(['userscript']);
  expect(await out(['eval', '--cljs', '(.-title js/document)'])).toBe('"Desk"');

  await out(['annotate', 'start']);
  const seat = await sitDown(await out(['endpoint']));
  onTestFinished(() => seat.leave());
  const person = await seat.at(site.url('/desk'));
  await person.note(person.page.locator('#go'), 'Make it green');
  await person.send();
  const notes = await out(['annotate', 'wait']);
  expect(notes).toMatch(/Make it green[^]*Screenshot: .*\.png/);
  await out(['annotate', 'end']);
  await out(['click', refOf(notes, 'Go')]);
  await expect.poll(() => site.reports).toEqual(['userscript', 'go']);
  expect(await out(['click', 'text=Report'])).toMatch(download);
});
