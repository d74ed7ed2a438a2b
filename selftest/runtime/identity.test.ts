// @module-tag long
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { connect } from '@szkrabok/runtime';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { everywhere, startAccounts } from './account.ts';
import { PLACES, startIdentitySite, WORKERS } from './identity-site.ts';
import { createStage, startDisplay, startOrdinaryBrowser } from './processes.ts';

const [site, accounts, display] = await Promise.all([startIdentitySite(), startAccounts(), startDisplay()]);
const { DISPLAY } = display;
afterAll(() => [site.close, accounts.site.close, display.stop].forEach((end) => end()));
const inFirstPage = (context) => (url) => context.pages()[0].goto(url);

let ordinary;
beforeAll(async () => {
  let browser;
  try {
    ordinary = await site.visit(
      'ordinary',
      async (url) => (browser = await startOrdinaryBrowser(['--disable-popup-blocking', url], { DISPLAY })),
    );
  } finally {
    await browser.stop();
  }
}, 120_000);

test(
  'headed or headless, every place presents what ordinary headed Chromium does, and the login goes along',
  { timeout: 240_000 },
  async () => {
    const stage = createStage({ DISPLAY });
    let token = null;
    for (const mode of ['headed', 'headless']) {
      const { context, cdpEndpoint, close } = await stage.launch({ headless: mode === 'headless' });
      expect.soft(await site.visit(mode, inFirstPage(context)), mode).toEqual(ordinary);
      const page = await (await connect(cdpEndpoint)).context.newPage();
      expect
        .soft(await site.visit(`${mode}guest`, (url) => page.goto(url)), `a second client, ${mode}`)
        .toEqual(ordinary);

      await page.goto(site.url('/botd'));
      await expect.poll(() => site.reports.length).toBe(1);
      expect.soft(JSON.parse(site.reports.pop()), `what BotD detects, ${mode}`).toEqual([]);

      expect(await accounts.whoIs(context)).toEqual(everywhere(token));
      await accounts.logIn(context, (token = mode));
      await close();
    }
    const { context, closed } = await stage.launch({ headless: false });
    expect(await accounts.whoIs(context)).toEqual(everywhere('headless'));

    // The person types an address into the bar, and then closes the last tab.
    const xdotool = (...args) => promisify(execFile)('xdotool', args, stage);
    await xdotool('mousemove', '500', '75', 'click', '1', 'key', 'ctrl+l', 'type', `${accounts.url('typed')}\n`);
    await expect.poll(() => context.pages()[0].url()).toBe(accounts.url('typed'));
    await xdotool('key', 'ctrl+w');
    expect(await closed).toBe('closed');
    expect(await accounts.whoIs((await stage.launch()).context)).toEqual(everywhere('headless'));
  },
);

test.for([
  ['windows', 'Windows NT 10.0; Win64; x64', 'Windows', 'Win32'],
  ['macos', 'Macintosh; Intel Mac OS X 10_15_7', 'macOS', 'MacIntel'],
  ['phone', 'Linux; Android 10; K', 'Android', 'Linux armv81'],
])(
  'preset %s is one identity in every place, at the version of the browser',
  { timeout: 120_000 },
  async ([preset, token, system, platform]) => {
    const { context, browser } = await createStage().launch({ preset });
    const mobile = preset === 'phone';
    const { seen, requests } = await site.visit(preset, inFirstPage(context));
    const { userAgent } = seen.page;
    expect(userAgent).toContain(`(${token})`);
    expect(userAgent).toContain(`Chrome/${parseInt(browser.version())}.0.0.0 ${mobile ? 'Mobile ' : ''}Safari`);
    const { brands, fullVersionList } = ordinary.seen.page.hints;
    for (const place of PLACES) {
      expect.soft(seen[place], place).toMatchObject({
        userAgent,
        hints: { platform: system, mobile, brands, fullVersionList },
        ...(!WORKERS.includes(place) && { platform, screen: seen.page.screen, touchPoints: seen.page.touchPoints }),
      });
    }
    expect(seen.page.touchPoints > 0).toBe(mobile);
    expect(seen.page.screen[0]).toBe(mobile ? 412 : 1920);
    for (const [path, headers] of Object.entries({
      ...requests,
      ...Object.fromEntries(PLACES.map((place) => [place, seen[place].headers])),
    })) {
      expect.soft(headers['user-agent'], path).toBe(userAgent);
      expect.soft(headers['sec-ch-ua-platform'] ?? `"${system}"`, path).toBe(`"${system}"`);
    }
  },
);

test(
  "a preset's user agent, locale and time zone reach every place, and the profile remembers it",
  { timeout: 120_000 },
  async () => {
    const stage = createStage();
    const userAgent =
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';
    stage.configure(`[preset.warsaw]\nuserAgent = "${userAgent}"\nlocale = "pl-PL"\ntimezone = "Europe/Warsaw"`);
    await (await stage.launch({ preset: 'warsaw' })).close();
    const { context, preset } = await stage.launch();
    expect(preset).toBe('warsaw');
    const { seen, requests } = await site.visit('warsaw', inFirstPage(context));
    const headers = { 'user-agent': userAgent, 'accept-language': 'pl-PL,pl;q=0.9' };
    for (const place of PLACES) {
      expect.soft(seen[place], place).toMatchObject({
        userAgent,
        headers,
        languages: ['pl-PL', 'pl'],
        locale: expect.stringMatching(/^pl/),
        timeZone: 'Europe/Warsaw',
        hints: { uaFullVersion: '140.0.0.0' },
      });
    }
    for (const [path, sent] of Object.entries(requests)) expect.soft(sent, path).toMatchObject(headers);
  },
);
