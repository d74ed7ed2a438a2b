/** The permissions that clients have set. They hold for a site in every tab, until the browser ends. */
import type { Session } from './session.ts';
import type { SharedTab } from './shared-tab.ts';

export interface PermissionSetting {
  origin: string;
  permission: { name: string; sysex?: boolean };
  setting: 'granted' | 'denied';
}

interface InForce {
  browserContextId: string | undefined;
  /** Oldest first. */
  settings: Set<PermissionSetting>;
}

const inForce = new WeakMap<Session, InForce>();

async function contextIdOf(tab: SharedTab): Promise<string | undefined> {
  const [{ targetInfo }, { browserContextIds }] = await Promise.all([
    (await tab.cdp()).send('Target.getTargetInfo'),
    tab.session.cdp.send('Target.getBrowserContexts'),
  ]);
  // The default context has an id too, but is named by leaving it out.
  return browserContextIds.find((id) => id === targetInfo.browserContextId);
}

export async function setPermission(tab: SharedTab, setting: PermissionSetting): Promise<void> {
  const { session } = tab;
  const browserContextId = await contextIdOf(tab);
  await session.cdp.send('Browser.setPermission', { ...setting, browserContextId });
  const settings = inForce.get(session)?.settings ?? new Set();
  inForce.set(session, { browserContextId, settings: settings.add(setting) });
}

/** Gives these back to the person's own choices. Chromium can only drop all at once, so the others are set again. */
export async function withdrawPermissions(session: Session, withdrawn: PermissionSetting[]): Promise<void> {
  const { browserContextId, settings } = inForce.get(session) ?? {};
  if (!settings || withdrawn.filter((each) => settings.delete(each)).length === 0) return;
  await Promise.all([
    session.cdp.send('Browser.resetPermissions', { browserContextId }),
    ...[...settings].map((each) => session.cdp.send('Browser.setPermission', { ...each, browserContextId })),
  ]);
}
