import { type Extension, ignoreBecause, type Tab } from '@szkrabok/driver';
import { Emulation } from './emulation/emulation.ts';
import { TabLog } from './log/tab-log.ts';
import { pageTools } from './operations/page-tools.ts';
import { DeclaredTools, hasPageTools } from './page-tools/declared-tools.ts';

/** Says in a line that the page declares tools, to a client that may call them. */
async function notePageTools(tab: Tab): Promise<void> {
  const { shared, client } = tab;
  if (!hasPageTools(tab) || !client.driver.usable.includes(pageTools)) return;
  const tools = await shared.answered(DeclaredTools.of(shared)).catch(ignoreBecause('the browser may lack WebMCP'));
  const count = tools?.all.length ?? 0;
  if (count === 0) return;
  const text = `The page declares ${count} tool${count === 1 ? '' : 's'}: see browser_page_tools.`;
  client.notices.add(text, { topic: 'page tools', minor: true });
}

export const devtoolsExtension: Extension = {
  followTab: (tab) => new TabLog(tab),
  async enterTab(tab) {
    if (hasPageTools(tab)) DeclaredTools.followTabs(tab.browser);
    const { emulated } = tab.shared;
    if (!(emulated instanceof Emulation)) return;
    tab.client.notices.add(`(emulating: ${emulated.summary})`, { topic: 'emulation', minor: true });
    await emulated.renew();
  },
  showScreen: notePageTools,
};
