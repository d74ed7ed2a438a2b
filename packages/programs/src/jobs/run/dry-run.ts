import {
  type Call,
  fieldsOf,
  type Masker,
  type SharedTab,
  shownFields,
  unlessGone,
  within,
  withoutQuery,
} from '@szkrabok/driver';
import type { Said } from '../../run/log.ts';
import type { RowWrites } from './row-writes.ts';

const MOST = { fields: 40, characters: 200 };

/** What a page sends as it closes can no longer be traced to its tab. */
async function closeQuietly(tab: SharedTab): Promise<void> {
  const stopping = tab.cdp().then((cdp) => cdp.send('Emulation.setScriptExecutionDisabled', { value: true }));
  await within(tab.budgets.optional, stopping);
  await tab.close();
}

/** A dry run has a tab of its own. It is closed while writes are still stopped, since its page may save a draft later. */
export async function openDryTab(
  member: Awaited<ReturnType<Call['member']>>,
  writes: RowWrites,
): Promise<AsyncDisposable> {
  const tab = member.choose(await member.browser.newTab());
  tab.page.on('websocket', () => (writes.hasSocket = true));
  // The gate may not see what a running service worker sends.
  await (await tab.cdp()).send('Network.setBypassServiceWorker', { bypass: true });
  return {
    async [Symbol.asyncDispose]() {
      const popups = member.browser.tabs().filter(({ opener }) => opener === tab);
      for (const each of [...popups, tab]) await closeQuietly(each).catch(unlessGone);
    },
  };
}

/** `at` is the verb that the run has stopped at. */
export async function describeDryRun(writes: RowWrites, at: Said | undefined, masker: Masker): Promise<string> {
  const own = at ? writes.stopped.filter(({ aside }) => aside !== 'incidental') : [];
  const lines = [
    !at
      ? 'The job reaches no write.'
      : `Line ${at.line}, ${at.what}, would ${own.length > 0 ? 'send:' : 'be next. What it sends could not be stopped, so it was not done.'}`,
  ];
  for (const write of own) {
    const fields = shownFields(
      (await fieldsOf(write)).filter(([, value]) => value !== ''),
      masker,
      MOST,
    );
    lines.push(
      `${write.method} ${withoutQuery(write.url)}`,
      ...fields.map(([name, value]) => `  ${name} = ${JSON.stringify(value)}`),
    );
  }
  const others = [...writes.stoppedEarlier, ...(at ? [] : writes.stopped)].filter(({ aside }) => !aside);
  const named = [...new Set(others.map(({ method, url }) => `${method} ${withoutQuery(url)}`))];
  return [...lines, ...(named.length > 0 ? [`Also stopped on the way: ${named.slice(0, 5).join(', ')}`] : [])].join(
    '\n',
  );
}
