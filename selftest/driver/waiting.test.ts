import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { setUpAgent } from './agent.ts';

const after = (ms: number, type: string, body: string) => (_, response) =>
  setTimeout(() => response.writeHead(200, { 'content-type': type }).end(body), ms);
const { agent, site, sandbox } = await setUpAgent({
  '/worker.js': after(0, 'text/javascript', ''),
  '/never': () => {},
  '/status': after(300, 'text/plain', 'fine'),
  '/beat': after(0, 'text/plain', 'fine'),
  '/slow': after(4_000, 'text/plain', 'Zapisano'),
});

const log = join(sandbox.cwd, 'debug.log');
vi.stubEnv('SZKRABOK_DEBUG', log);
beforeEach(() => rmSync(log, { force: true }));
/** What the log says was waited for since it was last read. */
function waits() {
  const text = readFileSync(log, 'utf8');
  rmSync(log);
  expect(text).toMatch(/waited \d+ ms for/);
  return text;
}

test("a worker's script is not waited for", async () => {
  await agent.show(`<h1>Inbox</h1><script>new Worker('/worker.js'); new SharedWorker('/worker.js')</script>`);
  expect(waits()).not.toContain('worker.js');
});

test("a long poll is waited for on a site's first page only, and is never an action's request", async () => {
  const page = `<button onclick="this.textContent = 'Done'">Go</button><script>fetch('/never')</script>`;
  await agent.show(page);
  expect(waits()).toContain(`request GET ${site.url('/never')}`);
  await agent.show(page);
  expect(await agent.click('Go')).not.toContain('/never');
  expect(waits()).not.toContain('/never');
});

test("a background poll is not reported as an action's unanswered request", async () => {
  await agent.show(`<button>Nothing</button><script>setInterval(() => fetch('/status'), 100)</script>`);
  await expect.poll(() => site.requests.filter((path) => path === '/status').length).toBeGreaterThan(20);
  for (let round = 0; round < 3; round++) expect(await agent.click('Nothing')).not.toContain('/status');
});

test('a heartbeat leaves no click in doubt', { tags: ['long'] }, async () => {
  await agent.show(`<button onclick="out.append('Page ' + ++this.value + '. ')">Next</button><p id="out">
    <script>setInterval(() => fetch('/beat', { method: 'POST', body: 't=' + Date.now() }), 30)</script>`);
  await expect.poll(() => site.requests.filter((path) => path === '/beat').length).toBeGreaterThan(10);
  for (let round = 0; round < 20; round++) expect(await agent.click('Next')).not.toContain('Unconfirmed');
});

test('a slow submit is waited for, so that nobody sends it twice', async () => {
  await agent.show(
    `<button onclick="fetch('/slow', { method: 'POST' }).then((r) => r.text()).then((text) => out.append(text))">Wyślij</button><p id="out">`,
  );
  expect(await agent.click('Wyślij')).toContain('+ Zapisano');
});

test('an application that starts behind a spinner is waited for', async () => {
  const page = await agent.show(`<style>@keyframes turn { to { rotate: 1turn } }</style>
    <div id="wait" style="width: 40px; height: 40px; animation: turn 1s infinite">読込中</div>
    <script>fetch('/slow').then(() => (wait.outerHTML = '<button>Start</button>'))</script>`);
  expect(page).toContain('button "Start"');
});

test('a splash screen over a finished page is waited for', async () => {
  const page = await agent.show(`${'<button>Tool</button>'.repeat(20)}
    <div id="cover" style="position: fixed; inset: 0; background: white"><progress></progress></div>
    <script>fetch('/slow').then(() => (cover.outerHTML = '<h1>Ready</h1>'))</script>`);
  expect(page).toContain('# Ready');
});

test('a sign of work in another language is waited out', async () => {
  await agent.show(
    `<p id="out"></p><button onclick="out.textContent = 'Wird gespeichert…'; setTimeout(() => (out.textContent = 'Fertig'), 1200)">Los</button>`,
  );
  expect(await agent.click('Los')).toContain('+ Fertig');
});

/** A page's answer comes after its logs. Logging slowly for so long stands for a flood that takes that long to read. */
const showLogger = (ms: number) =>
  agent.show(`<button onclick="for (let left = ${ms}; left > 0; left -= 50) {
    console.log(left);
    for (const end = Date.now() + 50; Date.now() < end; );
  } document.body.append('Exported')">Export</button>`);

test('a click that floods the console is waited for, and reported as done', { tags: ['long'] }, async () => {
  await showLogger(12_000);
  expect(await agent.click('Export')).toMatch(/^Clicked[^]*Exported/);
});

test('a click whose flood outlasts the wait is unconfirmed, and has not failed', { tags: ['long'] }, async () => {
  await showLogger(35_000);
  expect(await agent.click('Export')).toMatch(/^Clicked.*\nUnconfirmed.*console.*nav_wait/);
  expect(await agent.call('nav_wait', { text: 'Exported', timeout: 45 })).toContain('Exported');
});
