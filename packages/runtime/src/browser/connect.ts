import { SzkrabokError } from '../error.ts';
import type { Connection } from '../launch/launched.ts';

export async function connect(cdpEndpoint: string): Promise<Connection> {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.connectOverCDP(cdpEndpoint, { noDefaults: true }).catch((cause: unknown) => {
    throw new SzkrabokError('unreachable', `No browser answers at ${cdpEndpoint}. Open it again.`, { cause });
  });
  const context = browser.contexts()[0] ?? (await browser.newContext());
  context.on('dialog', () => {});
  return { browser, context };
}
