import { type Extension, logFailure, PageObject, type SharedTab } from '@szkrabok/driver';
import source from './page/welcome.ts?script';

async function greet(tab: SharedTab): Promise<void> {
  const cdp = await tab.cdp();
  const { executionContextId } = await cdp.send('Page.createIsolatedWorld', { frameId: tab.targetId ?? '' });
  await PageObject.globalOf(cdp, executionContextId).call(
    `function(name){${source}.showWelcome(name)}`,
    tab.browser.profile,
  );
}

/** In a new window's blank tab, tells the person which profile it is and what to do next. */
export const welcome: Extension = {
  async attach(browser) {
    const [tab, ...others] = browser.tabs();
    if (tab?.isBlank && others.length === 0 && !browser.headless && !browser.remote) greet(tab).catch(logFailure);
  },
};
