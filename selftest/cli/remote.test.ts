// @module-tag long
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startSite } from '../support/site.ts';
import { openTerminal, refOf } from './terminal.ts';

const site = await startSite({ '/mail': `<title>Mail</title><button onclick="report('archived')">Archive</button>` });
/** The person's own browser, which is nothing to the szkrabok under test. */
const person = openTerminal();
const terminal = openTerminal();
let browserPort: number;
let approvals = 0;
let allowing = false;

/** Stands where Chrome asks the person to allow each connection. */
const doorman = createServer((caller) => {
  if (!allowing) return void caller.resume().end('HTTP/1.1 403 Forbidden\r\n\r\n');
  approvals += 1;
  const browser = connect(browserPort, '127.0.0.1');
  caller.on('error', () => browser.destroy()).pipe(browser);
  browser.on('error', () => caller.destroy()).pipe(caller);
});
const doormanPort = () => (doorman.address() as AddressInfo).port;

beforeAll(async () => {
  const endpoint = await person.out(['launch', '--url', site.url('/mail')]);
  browserPort = Number(new URL(endpoint).port);
  await once(doorman.listen(0, '127.0.0.1'), 'listening');
  writeFileSync(join(person.root, 'DevToolsActivePort'), `${doormanPort()}\n${new URL(endpoint).pathname}`);
  Object.assign(terminal.env, { CHROME_USER_DATA_DIR: person.root });
});

afterAll(async () => {
  await terminal.close();
  await person.close();
  doorman.close();
  site.close();
});

test('a refused --remote prints no credential, and the next one is approved once for a run of commands', async () => {
  const { out, run, json } = terminal;
  const refused = await run(['--json', '--remote', `ws://ada:hunter22@127.0.0.1:${doormanPort()}/?key=s3cr3t`, 'tabs']);
  expect(refused.code).toBe(6);
  expect(JSON.stringify(refused)).not.toMatch(/hunter22|s3cr3t/);

  allowing = true;
  const page = await out(['--remote', 'chrome', 'snapshot']);
  await out(['click', refOf(page, 'Archive')]);
  await expect.poll(() => site.reports).toEqual(['archived']);
  expect(await out(['eval', '-', '--remote', 'chrome'], { input: 'document.title' })).toBe('Mail');
  expect(await out(['repl'], { input: 'document.title' })).toContain('Mail');
  expect(approvals).toBe(1);

  expect(await json(['close'])).toMatchObject({ closed: true });
  expect(await person.out(['eval', 'document.title'])).toBe('Mail');
});
