import { spawnClient } from '@szkrabok/mcp-client';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { cdpUrlOf, createStage, startHeadlessBrowser } from '../runtime/processes.ts';
import { CLI, MCP_SERVER } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { PAGES, ROW } from './pages.ts';

/** A person at the view, in a browser of their own. */
export class Viewer {
  constructor(readonly page: Page) {}

  get picture() {
    return this.page.getByRole('application', { name: 'Live page' });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async sees(text: string | RegExp) {
    await expect.poll(() => this.page.locator('body').innerText()).toMatch(text);
  }

  /** Waits until the shown tab has this title and has loaded. */
  async seesTab(title: string) {
    await expect.poll(() => this.page.locator('.tab.shown .title').allInnerTexts()).toEqual([title]);
    await this.page.locator('.address-bar:not(.loading)').waitFor();
    await this.picture.waitFor();
  }

  /** Clicks at a place that is given in the page's own pixels. */
  async clickAt(x: number, y: number) {
    await this.picture.waitFor();
    const box = await this.picture.boundingBox();
    const scale = box.width / Number(await this.picture.evaluate(({ style }) => style.getPropertyValue('--width')));
    await this.page.mouse.click(box.x + x * scale, box.y + y * scale);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  clickRow(row: number, x = 30) {
    return this.clickAt(x, (row + 0.5) * ROW);
  }

  async go(url: string) {
    await this.page.getByLabel('Address').fill(url);
    await this.page.keyboard.press('Enter');
  }

  /** The colour in the middle of the picture. */
  colour() {
    return this.picture
      .locator('canvas')
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data]);
  }
}

/** Starts the person's browser for a test file. The returned function opens a view in it until the test ends. */
export function useViewers() {
  let ordinary, browser;
  beforeAll(async () => {
    ordinary = await startHeadlessBrowser();
    browser = await chromium.connectOverCDP(await cdpUrlOf(ordinary));
  });
  afterAll(() => ordinary.stop());
  return async function openView(address: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    onTestFinished(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    await page.goto(address);
    return new Viewer(page);
  };
}

/** A data folder and a site, with agents and `szkrabok view` commands that end with the test. */
export async function setUp(extraEnv = {}, pages = {}) {
  const stage = createStage(extraEnv);
  const site = await startSite({ ...PAGES, ...pages });
  onTestFinished(site.close);
  const { cwd } = stage;

  async function startAgent(env = {}) {
    const command = [process.execPath, MCP_SERVER, '--tools', 'all'];
    const client = await spawnClient({ command, cwd, env: { ...stage.env, ...env } });
    onTestFinished(() => client.close());
    const fails = (name: string, args = {}) =>
      client.call(name, args).then(
        ({ text }) => expect.unreachable(`${name} reported success: ${text}`),
        (error) => error,
      );
    return { ...client, fails, goto: (path: string) => client.call('nav_goto', { url: site.url(path) }) };
  }

  async function startView(args: string[] = [], env = {}) {
    const child = spawn(process.execPath, [CLI, 'view', ...args], { cwd, env: { ...stage.env, ...env } });
    const exited = once(child, 'exit');
    const stop = () => (child.kill('SIGINT'), exited);
    onTestFinished(async () => void (await stop()));
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    const [address] = await Promise.race([
      once(createInterface({ input: child.stdout }), 'line'),
      exited.then(() => expect.unreachable(stderr)),
    ]);
    return { address: address as string, stop, stderr: () => stderr };
  }

  /** A view that has gone to a page, with no agent. */
  async function viewAt(
    openView: ReturnType<typeof useViewers>,
    path: string,
    title: string,
    options?: BrowserContextOptions,
  ) {
    const viewer = await openView((await startView()).address, options);
    await viewer.sees('This tab is blank');
    await viewer.go(site.url(path));
    await viewer.seesTab(title);
    return viewer;
  }

  const reported = (text: string) => expect.poll(() => site.reports).toContain(text);
  return { stage, site, startAgent, startView, viewAt, reported };
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, deviceScaleFactor: 2 };
