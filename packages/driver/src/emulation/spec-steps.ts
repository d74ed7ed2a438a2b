import type { Tab } from '../client/tab.ts';
import { literal, optionsCode } from '../client/trail.ts';
import type { Conditions, Size } from './conditions.ts';

/** Records a change for an exported spec. What Playwright cannot do to an open page becomes a comment. */
export async function recordChange(tab: Tab, before: Conditions, after: Conditions): Promise<void> {
  const { trail } = tab.client;
  if (!trail) return;
  const page = trail.page(tab);
  const changed = (...keys: (keyof Conditions)[]): boolean => keys.some((key) => before[key] !== after[key]);
  const { colorScheme = null, reducedMotion, media = null, device, network, cpu, location, permissions = [] } = after;
  const size = async (): Promise<Size> => {
    const { width, height } = after.size ?? device?.metrics ?? (await (await tab.shared.world()).call('extent')).screen;
    return { width, height };
  };
  const granted = permissions.filter((each) => each.setting === 'granted' && !before.permissions?.includes(each));
  const steps = [
    changed('size', 'device') && `await ${page}.setViewportSize(${optionsCode({ ...(await size()) })});`,
    changed('device') && device && `// Recorded as ${device.name}. Only its size is set here.`,
    changed('colorScheme', 'reducedMotion', 'media') &&
      `await ${page}.emulateMedia(${optionsCode({ colorScheme, reducedMotion: reducedMotion ? 'reduce' : null, media })});`,
    (before.network === 'offline') !== (network === 'offline') &&
      `await ${page}.context().setOffline(${network === 'offline'});`,
    changed('network') && network && network !== 'offline' && `// Recorded on ${network}, which is not set here.`,
    changed('cpu') && cpu && `// Recorded with the CPU ${cpu} times slower, which is not set here.`,
    changed('location') && `await ${page}.context().setGeolocation(${location ? optionsCode(location) : 'null'});`,
    before.permissions && !after.permissions && `await ${page}.context().clearPermissions();`,
    ...granted.map(
      ({ permission, origin }) =>
        `await ${page}.context().grantPermissions([${literal(permission.name)}], { origin: ${literal(origin)} });`,
    ),
  ];
  trail.add(tab, ...steps.filter((step) => typeof step === 'string'));
}
