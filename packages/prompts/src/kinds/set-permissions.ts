/** The permissions that clients have set. They hold for a site in every tab, until the browser ends. */
import { logFailure, type SharedBrowser, type SharedTab } from '@szkrabok/driver';
import { type Cdp, openCdp } from '@szkrabok/runtime/owner';

export interface PermissionSetting {
  origin: string;
  permission: { name: string; sysex?: boolean };
  setting: 'granted' | 'denied';
}

interface InForce {
  cdp: Promise<Cdp>;
  browserContextId?: string;
  /** Oldest first. */
  settings: Set<PermissionSetting>;
}

const inForce = new WeakMap<SharedBrowser, InForce>();

async function contextIdOf(tab: SharedTab): Promise<string | undefined> {
  const [{ targetInfo }, { browserContextIds }] = await Promise.all([
    (await tab.cdp()).send('Target.getTargetInfo'),
    tab.browser.cdp.send('Target.getBrowserContexts'),
  ]);
  // The default context has an id too, but is named by leaving it out.
  return browserContextIds.find((id) => id === targetInfo.browserContextId);
}

/** Uses a connection of its own: the endpoint keeps each connection's permissions apart, so a reset spares those of specs. */
function inForceIn(browser: SharedBrowser): InForce {
  const known = inForce.get(browser);
  if (known) return known;
  const cdp = openCdp(browser.cdpEndpoint);
  browser.closed.then(async () => (await cdp).close()).catch(logFailure);
  const state: InForce = { cdp, settings: new Set() };
  inForce.set(browser, state);
  return state;
}

export async function setPermission(tab: SharedTab, setting: PermissionSetting): Promise<void> {
  const state = inForceIn(tab.browser);
  const [cdp, browserContextId] = await Promise.all([state.cdp, contextIdOf(tab)]);
  await cdp.send('Browser.setPermission', { ...setting, browserContextId });
  state.browserContextId = browserContextId;
  state.settings.add(setting);
}

/** Undoes these settings. A connection can only reset all of its permissions at once, so the remaining ones are set again. */
export async function withdrawPermissions(browser: SharedBrowser, withdrawn: PermissionSetting[]): Promise<void> {
  const state = inForce.get(browser);
  if (!state || withdrawn.filter((each) => state.settings.delete(each)).length === 0) return;
  const [cdp, { browserContextId, settings }] = [await state.cdp, state];
  await Promise.all([
    cdp.send('Browser.resetPermissions', { browserContextId }),
    ...[...settings].map((each) => cdp.send('Browser.setPermission', { ...each, browserContextId })),
  ]);
}
