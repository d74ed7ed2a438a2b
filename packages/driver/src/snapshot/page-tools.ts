import { ignoreBecause } from '../base/errors.ts';
import { DeclaredTools } from '../browser/declared-tools.ts';
import type { Tab } from '../client/tab.ts';

/** Says in a line that the page declares tools, to a client that may call them. */
export async function notePageTools(tab: Tab): Promise<void> {
  if (!tab.hasPageTools) return;
  const { shared, client } = tab;
  const { operations, reachable = [] } = client.driver.options;
  if (![...operations, ...reachable].some(({ name }) => name === 'browser_page_tools')) return;
  const tools = await shared.answered(DeclaredTools.of(shared)).catch(ignoreBecause('the browser may lack WebMCP'));
  const count = tools?.all.length ?? 0;
  if (count === 0) return;
  const text = `The page declares ${count} tool${count === 1 ? '' : 's'}: see browser_page_tools.`;
  client.notices.add(text, { topic: 'page tools', minor: true });
}
