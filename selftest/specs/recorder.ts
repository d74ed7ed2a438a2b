import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { szkrabok } from '../annotate/studio.ts';
import { replay } from '../driver/replay.ts';
import { CLI } from '../support/sandbox.ts';
import type { Route } from '../support/site.ts';
import { setUp } from '../view/viewer.ts';

/** Starts `szkrabok record` on the pages, and gives the tab for a person to use. */
export async function record(pages: Record<string, Route>) {
  const { stage, site } = await setUp({}, {});
  for (const [path, html] of Object.entries(pages))
    site.routes[path] = typeof html === 'function' ? html : html.replaceAll('OTHER', site.url('', 'localhost'));
  const options = { cwd: stage.cwd, env: stage.env };
  const run = (...args: string[]) => szkrabok(stage, ...args);
  const endpoint = (await run('launch')).stdout.trim();
  onTestFinished(async () => void (await run('close')));
  const file = join(stage.cwd, 'tests/my-flow.spec.ts');
  const child = spawn(process.execPath, [CLI, 'record', file, '--url', site.url('/start')], options);
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill());
  let said = '';
  child.stderr.on('data', (chunk) => (said += chunk));
  await expect.poll(() => said, { timeout: 60_000 }).toContain('Recording');
  const browser = await chromium.connectOverCDP(endpoint);
  onTestFinished(() => browser.close());
  const [context] = browser.contexts();
  const page = context.pages().find((each) => each.url().startsWith(site.url('/')));
  const saved = () => (existsSync(file) ? readFileSync(file, 'utf8') : '');
  async function finish() {
    child.kill('SIGINT');
    await exited;
    return saved();
  }
  /** Runs the spec, and expects the site to receive what it did from the person. */
  async function expectSame(spec: string, expected: string[], env = {}) {
    await expect.poll(() => site.reports, { message: spec }).toEqual(expected);
    site.reports.length = 0;
    await replay(context, spec, env);
    await expect.poll(() => site.reports, { message: spec }).toEqual(expected);
  }
  return { site, stage, context, page, run, file, exited, saved, finish, expectSame, said: () => said };
}
