import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDriver, operations } from '@szkrabok/operations';
import { afterAll, beforeEach, expect } from 'vitest';
import { createSandbox } from '../support/sandbox.ts';
import { type Route, startSite } from '../support/site.ts';

/** The first ref that follows `words` on its line. */
export function refAfter(text: string, words: string) {
  const ref = text
    .split('\n')
    .flatMap((line) => (line.includes(words) ? line.slice(line.indexOf(words)) : []))
    .join('\n')
    .match(/\[(e\d+)\]/)?.[1];
  if (!ref) throw new Error(`No ref after ${words} in:\n${text}`);
  return ref;
}

/** One browser and one site for a test file, and an agent that starts each test in a fresh tab. */
export async function setUpAgent(routes: Record<string, Route> = {}) {
  const sandbox = createSandbox();
  Object.assign(process.env, { SZKRABOK_HOME: sandbox.home, SZKRABOK_HEADLESS: 'true', SZKRABOK_TRUST: '1' });
  const configure = (toml = '') =>
    writeFileSync(
      join(sandbox.cwd, 'szkrabok.config.toml'),
      `[default]\nviewport = { width = 1280, height = 720 }\n${toml}`,
    );
  configure();
  const site = await startSite(routes);
  const driver = createDriver({ operations, cwd: sandbox.cwd });
  let pages = 0;

  function agentNamed(name: string) {
    const outcome = (operation: string, args = {}, options = {}) => driver.client(name).call(operation, args, options);
    async function result(operation: string, args = {}) {
      const reply = await outcome(operation, args);
      if ('error' in reply) throw new Error(`${operation}: ${reply.error.code}: ${reply.error.message}`);
      expect(Buffer.byteLength(reply.text)).toBeLessThanOrEqual(10_240);
      expect(reply.text.split('\n').length).toBeLessThanOrEqual(250);
      return reply;
    }
    const call = async (operation: string, args = {}) => (await result(operation, args)).text;
    const ref = async (words: string) => refAfter(await call('extract_snapshot', { find: words }), words);
    return {
      outcome,
      result,
      call,
      ref,
      async fails(operation: string, args = {}, options = {}) {
        const reply = await outcome(operation, args, options);
        if (!('error' in reply)) throw new Error(`${operation} reported success: ${reply.text}`);
        return reply.error;
      },
      /** Serves the markup, in which OTHER is the site under another origin, and goes there. */
      show(html: string) {
        const path = `/page-${++pages}`;
        site.routes[path] = html.replaceAll('OTHER', site.url('', 'localhost'));
        return call('nav_goto', { url: site.url(path) });
      },
      snapshot: (args = {}) => call('extract_snapshot', args),
      click: async (words: string) => call('interact_click', { target: await ref(words) }),
      evaluate: async (code: string) => (await result('extract_evaluate', { code })).data.value,
      /** Every page of a reply, following its cursors. */
      async readAll(operation = 'extract_snapshot', args = {}) {
        const replies = [await result(operation, args)];
        for (let cursor; (cursor = replies.at(-1)?.data.cursor);) replies.push(await result(operation, { cursor }));
        return replies;
      },
      page: async () => driver.client(name).run(async (running) => (await running.tab()).page),
    };
  }

  const agent = agentNamed('agent');
  beforeEach(async () => {
    configure();
    const browser = await driver.open('default');
    for (const member of browser.members) member.leave();
    for (const name of ['agent', 'other']) driver.client(name).release();
    const old = browser.tabs();
    await browser.newTab();
    await Promise.all(old.map((tab) => tab.page.close()));
    site.reports.length = site.requests.length = 0;
  });
  afterAll(async () => {
    await driver.close();
    site.close();
    sandbox.remove();
  });
  return { agent, other: agentNamed('other'), site, sandbox, driver, configure };
}
