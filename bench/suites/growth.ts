import assert from 'node:assert/strict';
import { chromium, type BrowserContext } from 'playwright-core';
import { connect, type Connection } from '../contestants/connection.ts';
import type { ToolCall } from '../contestants/contestant.ts';
import { szkrabok } from '../contestants/szkrabok.ts';
import { residentMb } from '../measure/processes.ts';
import { costOf } from '../measure/tokens.ts';
import type { Site } from '../site/server.ts';
import { readToEnd } from './reading.ts';
import type { Run } from './suite.ts';

/** Goals: work that is ten times as large may take ten times as long; work that is not should stay within noise. */
const WITH_THE_JOB = 10;
const UNCHANGED = 2;

/** Chromium keeps at most 180 cookies for one site. */
const COOKIES_PER_SITE = 100;

interface Trial {
  server: Connection;
  site: Site;
  size: number;
  runs: number;
  record(label: string, goal: number, value: number): void;
}

async function repeat({ server, runs, record }: Trial, label: string, goal: number, call: ToolCall): Promise<string> {
  // The first call after a change pays for the page's layout, which is Chromium's work and not the operation's.
  const { text } = await server.send(call);
  for (let run = 0; run < runs; run++) record(`${label}, ms`, goal, (await server.send(call)).ms);
  return text;
}

async function clickOnLogin(trial: Trial): Promise<void> {
  const { server, site } = trial;
  const { text } = await server.send(server.says.open(site.url('/login')));
  await repeat(trial, 'click', UNCHANGED, server.says.click(server.ref(text, 'button "Show hint"')));
}

async function rows(trial: Trial): Promise<void> {
  const { server, site, size, record } = trial;
  await server.send(server.says.open(site.url('/blank')));
  record('open, ms', WITH_THE_JOB, (await server.send(server.says.open(site.url(`/table?rows=${size}`)))).ms);
  await repeat(trial, 'snapshot', UNCHANGED, server.says.snapshot);
  record('whole page by cursor, ms', WITH_THE_JOB, costOf(await readToEnd(server, server.says.snapshot)).ms);
  const found = await repeat(trial, 'find', WITH_THE_JOB, ['extract_snapshot', { find: 'Export' }]);
  await repeat(trial, 'click', UNCHANGED, server.says.click(server.ref(found, 'button "Export"')));
}

async function frames(trial: Trial): Promise<void> {
  const { server, site, size } = trial;
  const { text } = await server.send(server.says.open(site.url(`/frames?count=${size}`)));
  const reply = await repeat(trial, 'click', WITH_THE_JOB, server.says.click(server.ref(text, 'button "Count"')));
  assert.match(reply, /Counted: 1/);
}

async function tabs(trial: Trial): Promise<void> {
  const { server, site, size } = trial;
  await server.send(server.says.open(site.url('/blank')));
  for (let open = 1; open < size; open++) await server.send(['nav_tabs', { action: 'new', url: site.url('/blank') }]);
  await repeat(trial, 'list', WITH_THE_JOB, ['nav_tabs', {}]);
  await clickOnLogin(trial);
}

async function profiles(trial: Trial): Promise<void> {
  const { server, site, size } = trial;
  for (let open = 0; open < size; open++) {
    await server.send(['session_open', { profile: `growth-${size}-${open}`, url: site.url('/blank') }]);
  }
  await repeat(trial, 'list', WITH_THE_JOB, ['session_list', {}]);
  await clickOnLogin(trial);
}

async function inBrowser<T>(server: Connection, work: (context: BrowserContext) => Promise<T>): Promise<T> {
  const { structuredContent } = await server.client.callTool({
    name: 'session_open',
    _meta: { 'szkrabok/data': true },
  });
  await using browser = await chromium.connectOverCDP((structuredContent as { cdpEndpoint: string }).cdpEndpoint);
  return await work(browser.contexts()[0] as BrowserContext);
}

async function cookies(trial: Trial): Promise<void> {
  const { server, size, record } = trial;
  // By responses, as sites set them: beyond 3,300, Chromium evicts those that were set through its protocol.
  const jar = Array.from({ length: COOKIES_PER_SITE }, (_, index) => `cookie${index}=${'0'.repeat(64)}`);
  await inBrowser(server, async (context) => {
    await using page = await context.newPage();
    await page.route('**', (route) =>
      route.fulfill({ contentType: 'text/html', headers: { 'set-cookie': jar.join('\n') } }),
    );
    for (let host = 0; host < size / COOKIES_PER_SITE; host++) await page.goto(`https://site${host}.test/`);
  });
  await clickOnLogin(trial);
  record('close, ms', WITH_THE_JOB, (await server.send(['session_close', {}])).ms);
  record('reopen, ms', WITH_THE_JOB, (await server.send(['session_open', {}])).ms);
  assert.equal((await inBrowser(server, (context) => context.cookies())).length, size, 'cookies after reopening');
}

const DIMENSIONS = [
  { unit: 'rows', measure: rows, small: 5000, quickSmall: 500 },
  { unit: 'frames', measure: frames, small: 20, quickSmall: 20 },
  { unit: 'tabs', measure: tabs, small: 5, quickSmall: 2 },
  { unit: 'profiles', measure: profiles, small: 1, quickSmall: 1 },
  { unit: 'cookies', measure: cookies, small: 500, quickSmall: 500 },
];

/** szkrabok against itself at ten times the size, each in a new server. */
export async function growth({ site, samples, runs, quick }: Run): Promise<void> {
  for (const { unit, measure, ...dimension } of DIMENSIONS) {
    const small = quick ? dimension.quickSmall : dimension.small;
    const large = small * (quick ? 2 : 10);
    const title = `${small.toLocaleString('en-US')} and ${large.toLocaleString('en-US')} ${unit}`;
    for (const [column, size] of Object.entries({ small, large })) {
      const record: Trial['record'] = (label, goal, value) =>
        samples.record({ label: `${title}: ${label}`, subject: 'large', goal }, column, value);
      await samples.attempt({ label: title }, column, async () => {
        await using server = await connect(szkrabok);
        await measure({ server, site, size, runs, record });
        record('server memory, MB', WITH_THE_JOB, residentMb(server.pids()));
      });
    }
  }
}
