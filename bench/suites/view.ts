import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from 'playwright-core';
import { connect, type Connection } from '../contestants/connection.ts';
import { szkrabok } from '../contestants/szkrabok.ts';
import { startViewersBrowser } from '../contestants/viewer.ts';
import { cpuMs, residentMb, withDescendants } from '../measure/processes.ts';
import type { Run } from './suite.ts';

const [WATCHED, UNWATCHED, NEVER, BARE] = ['watched', 'nobody watches', 'no view yet', 'bare screencast'];
const KEY = { label: 'Key to frame, ms', subject: WATCHED, against: BARE, goal: 1.5 };
const CLICK = { label: "An agent's click, ms", subject: WATCHED, against: UNWATCHED, goal: 1.2 };
const KEYS = 8;
const CLICKS = 10;
const PAUSE_MS = 200;

/** Every key changes the picture, and nothing else does. */
const COUNT_KEYS = `{ let keys = 0; const shown = document.body.appendChild(document.createElement('h1'));
  shown.style = 'position:fixed;inset:40% auto auto 40%;z-index:9'; onkeydown = () => void (shown.textContent = ++keys); }`;
const ANIMATE = `void document.body.animate({ filter: ['invert(0)', 'invert(1)'] }, { duration: 1000, iterations: Infinity })`;

async function openView(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  await page.goto(address);
  await page.getByRole('application').focus();
  await sleep(1000);
  return page;
}

/** From the key going down in the viewer's page to the next frame on its canvas. */
async function keysThroughView({ samples }: Run, page: Page): Promise<void> {
  await page.evaluate(`{
    const { drawImage } = CanvasRenderingContext2D.prototype;
    addEventListener('keydown', ({ timeStamp }) => (window.painted = new Promise((resolve) => {
      CanvasRenderingContext2D.prototype.drawImage = function (...args) {
        drawImage.apply(this, args);
        resolve(performance.now() - timeStamp);
      };
    })), true);
  }`);
  for (let key = 0; key < KEYS; key++) {
    await page.keyboard.down('a');
    await sleep(PAUSE_MS);
    samples.record(KEY, WATCHED, await page.evaluate<number>('painted'));
    await page.keyboard.up('a');
  }
}

/** From sending the key over CDP to getting the next frame, which nobody decodes or paints. */
async function keysOverProtocol({ samples }: Run, endpoint: string, url: string): Promise<void> {
  const browser = await chromium.connectOverCDP(endpoint, { noDefaults: true });
  const page = browser.contexts().flatMap((context) => context.pages().filter((each) => each.url() === url))[0] as Page;
  const cdp = await page.context().newCDPSession(page);
  cdp.on('Page.screencastFrame', ({ sessionId }) => void cdp.send('Page.screencastFrameAck', { sessionId }));
  await cdp.send('Page.startScreencast', { format: 'jpeg', quality: 75 });
  await sleep(1000);
  for (let key = 0; key < KEYS; key++) {
    await samples.time(KEY, BARE, () =>
      Promise.all([
        once(cdp as never, 'Page.screencastFrame'),
        cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'a', text: 'a' }),
      ]),
    );
    await sleep(PAUSE_MS);
  }
  await browser.close();
}

async function clicks({ samples }: Run, server: Connection, who: string): Promise<void> {
  for (let click = 0; click < CLICKS; click++)
    samples.record(CLICK, who, (await server.send(server.says.click('button "Show hint"'))).ms);
}

async function cpuOver(seconds: number, pids: () => number[]): Promise<number> {
  const before = cpuMs(pids());
  await sleep(seconds * 1000);
  return cpuMs(pids()) - before;
}

export async function view(run: Run): Promise<void> {
  const { site, samples, runs, quick } = run;
  const seconds = quick ? 2 : 10;
  await using server = await connect(szkrabok);
  await using viewers = await startViewersBrowser();
  const call = async (name: string, args = {}): Promise<string> =>
    (await server.send(['browser_more', { tool: name, arguments: args }])).text;
  const show = async (path: string, code = '0'): Promise<void> => {
    await server.send(server.says.open(site.url(path)));
    await server.send(['extract_evaluate', { code }]);
  };
  const animated = { label: `CPU time in ${seconds} s of an animated page, ms`, subject: UNWATCHED, against: NEVER };
  const everything = (): number[] => withDescendants(server.pids());

  await show('/login', ANIMATE);
  await sleep(seconds * 1000);
  samples.record(animated, NEVER, await cpuOver(seconds, everything));
  const [address = ''] =
    /http:\S+token=\w+/.exec((await server.send(['session_ask', { text: 'Look', timeout: 0 }])).text) ?? [];
  const [endpoint = ''] = /(ws|http):\/\/\S+/.exec(await call('session_endpoint')) ?? [];
  let page = await openView(viewers.browser, address);
  await page.getByRole('button', { name: 'Done' }).click();
  samples.record(animated, WATCHED, await cpuOver(seconds, everything));

  // Each frame now takes the viewer a second to paint.
  await page.evaluate(`{ const decode = createImageBitmap;
    window.createImageBitmap = (blob) => new Promise((resolve) => setTimeout(resolve, 1000)).then(() => decode(blob)); }`);
  const keeper = server.pids().slice(1);
  const memory = { label: `The keeper with a slow viewer, MB`, subject: `after ${6 * seconds} s`, against: 'at first' };
  samples.record(memory, memory.against, residentMb(keeper));
  await sleep(6 * seconds * 1000);
  samples.record(memory, memory.subject, residentMb(keeper));
  await page.close();
  await sleep(1000);
  samples.record(animated, UNWATCHED, await cpuOver(seconds, everything));

  for (let round = 0; round < runs; round++) {
    await show('/shop', COUNT_KEYS);
    await keysOverProtocol(run, endpoint, site.url('/shop'));
    page = await openView(viewers.browser, address);
    await keysThroughView(run, page);
    await show('/login');
    await sleep(2000);
    await clicks(run, server, WATCHED);
    await page.close();
    await sleep(1000);
    await clicks(run, server, UNWATCHED);
  }
}
