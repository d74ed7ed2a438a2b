import type { Gesture, Tab } from '@szkrabok/driver';
import { type Conditions, mediaOf, type Size } from './conditions.ts';

/** What would repeat a change of conditions. What Playwright cannot do to an open page becomes a remark. */
export async function gesturesFor(tab: Tab, before: Conditions, after: Conditions): Promise<Gesture[]> {
  const changed = (...keys: (keyof Conditions)[]): boolean => keys.some((key) => before[key] !== after[key]);
  const { device, network, cpu, location, permissions = [] } = after;
  const size = async (): Promise<Size> => {
    const { width, height } = after.size ?? device?.metrics ?? (await (await tab.shared.world()).call('extent')).screen;
    return { width, height };
  };
  const granted = permissions.filter((each) => each.setting === 'granted' && !before.permissions?.includes(each));
  const remark = (text: string): Gesture => ({ kind: 'remark', text });
  const gestures: (Gesture | false | undefined)[] = [
    changed('size', 'device') && { kind: 'setViewportSize', options: await size() },
    changed('device') && device && remark(`Recorded as ${device.name}. Only its size is set here.`),
    changed('colorScheme', 'reducedMotion', 'media') && { kind: 'emulateMedia', options: { ...mediaOf(after) } },
    (before.network === 'offline') !== (network === 'offline') && { kind: 'offline', isOffline: network === 'offline' },
    changed('network') && network && network !== 'offline' && remark(`Recorded on ${network}, which is not set here.`),
    changed('cpu') && cpu !== undefined && remark(`Recorded with the CPU ${cpu} times slower, which is not set here.`),
    changed('location') && { kind: 'locate', position: location },
    before.permissions && !after.permissions && { kind: 'clearPermissions' },
    ...granted.map(({ permission, origin }): Gesture => ({ kind: 'grant', permissions: [permission.name], origin })),
  ];
  return gestures.filter((gesture) => typeof gesture === 'object');
}
