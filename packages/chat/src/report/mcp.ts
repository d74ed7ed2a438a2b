import { formatJson } from '../format/json.ts';
import { formatTable } from '../format/text.ts';
import { setItem } from '../state/items.ts';
import type { Context } from './context.ts';
import type { Report } from './host.ts';

const SNAPSHOT_PATH = ['META', 'MCP', 'STATE-SNAPSHOT'];

interface Profile {
  name: string;
  tabs: { number: number; url: string; title: string }[];
}

export async function status(context: Context): Promise<Report> {
  const browser = await context.browser('chat', { start: false });
  const profiles = (await browser.get('state-snapshot')).profiles as unknown as Profile[];
  const address = browser.address.socket ?? browser.address.url?.origin;
  const rows = profiles.flatMap(({ name, tabs }) =>
    tabs.map(({ number, url, title }) => [name, `tab ${number}`, url, title]),
  );
  return {
    text: `/browser answers at ${address}\n${formatTable(rows) || 'No profile is open.'}`,
    data: { address, profiles },
  };
}

export async function snapshot(context: Context): Promise<Report> {
  const taken = await (await context.browser('chat')).get('state-snapshot');
  await context.store.update((state) => setItem(state.ITEMS.GLOBAL, SNAPSHOT_PATH, formatJson(taken, 0)));
  const path = ['ITEMS', 'GLOBAL', ...SNAPSHOT_PATH].join('/');
  return { text: `Stored at ${path}.`, data: { path, snapshot: taken } };
}
