import { runInThisContext } from 'node:vm';
import { expect as pageExpect } from '@playwright/test';
import type { BrowserContext } from 'playwright-core';
import { expect } from 'vitest';
import type { setUpAgent } from './agent.ts';

/** As long as the other tests wait for a page. A replay checks what the steps do, and not how fast the machine is. */
const PATIENCE_MS = 15_000;

/** Runs the steps of a spec in a new tab. `patience` is for each action and assertion, and leaves out loading. */
export async function replay(
  context: BrowserContext,
  spec: string,
  env: Record<string, string> = {},
  patience = PATIENCE_MS,
) {
  const steps = spec.slice(spec.search(/await page\.(goto|route)\(/), spec.lastIndexOf('});'));
  const page = await context.newPage();
  page.setDefaultNavigationTimeout(0);
  page.setDefaultTimeout(patience);
  const run = runInThisContext(`async (page, expect, secret) => { ${steps} }`);
  await run(page, pageExpect.configure({ timeout: patience }), (name: string) => env[name]).catch((error: Error) => {
    throw new Error(`${error.message.replace(/\p{Cc}\[\d+m/gu, '')}`, { cause: new Error(steps) });
  });
  return page;
}

/** Runs the steps of the exported spec in a new tab, and expects the site to receive what it did the first time. */
export async function expectSameOnReplay(
  { agent, site }: Pick<Awaited<ReturnType<typeof setUpAgent>>, 'agent' | 'site'>,
  env = {},
) {
  const { spec } = (await agent.result('browser_export_test')).data as { spec: string };
  const received = site.reports.splice(0);
  expect(received).not.toEqual([]);
  const page = await replay((await agent.page()).context(), spec, env);
  await expect.poll(() => site.reports, { message: spec }).toEqual(received);
  await page.close();
}
