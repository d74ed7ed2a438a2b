import {
  type Action,
  type Arguments,
  definePageOperation,
  execute,
  type Plan,
  type Result,
  type Tab,
} from '@szkrabok/driver';
import { PERMISSIONS, type PermissionSetting, positionIn } from '@szkrabok/prompts';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { type Conditions, dataOf, type Size } from '../emulation/conditions.ts';
import { findDevice } from '../emulation/devices.ts';
import { Emulation } from '../emulation/emulation.ts';
import { gesturesFor } from '../emulation/gestures.ts';

const side = z.number().int().min(100).max(8_000);
const permissionNames = z.array(z.enum(Object.keys(PERMISSIONS))).optional();
const position = z
  .strictObject({ latitude: z.number(), longitude: z.number() })
  .transform(({ latitude, longitude }) => `${latitude.toFixed(7)}, ${longitude.toFixed(7)}`);

const input = {
  colorScheme: z.enum(['dark', 'light', 'system']).optional(),
  reducedMotion: z.boolean().optional(),
  media: z.enum(['print', 'screen']).optional(),
  device: z.string().min(1).optional(),
  network: z.enum(['offline', 'slow-3g', 'slow-4g', 'fast-4g', 'online']).optional(),
  cpu: z.number().min(1).max(20).optional(),
  location: z.union([z.string(), position]).optional(),
  permissions: permissionNames,
  deny: permissionNames,
  reset: z.boolean().optional(),
};

type Wanted = Arguments<typeof input>;

declare module '@szkrabok/driver' {
  interface Actions {
    emulate: Wanted;
    resize: Size;
  }
}

/** The permissions as they are to be, or undefined if the arguments name none. A location brings its permission with it. */
function permissionsAfter(tab: Tab, asked: Wanted, now: PermissionSetting[]): PermissionSetting[] | undefined {
  const { permissions = [], deny = [], location = 'none' } = asked;
  const url = URL.parse(tab.page.url());
  const origin = url && /^https?:$/.test(url.protocol) ? url.origin : undefined;
  if (!origin && permissions.length + deny.length > 0)
    throw new SzkrabokError('usage', 'A permission belongs to a site, and this tab shows none. Use nav_goto first.');
  const wanted = new Map<string, PermissionSetting['setting']>([
    ...[...permissions, ...(location === 'none' ? [] : ['geolocation'])].map((name) => [name, 'granted'] as const),
    ...deny.map((name) => [name, 'denied'] as const),
  ]);
  if (!origin || wanted.size === 0) return undefined;
  return [
    ...now.filter((each) => each.origin !== origin || !wanted.has(each.permission.name)),
    ...[...wanted].map(([name, setting]) => ({ origin, permission: { name }, setting })),
  ];
}

/** An argument that asks for the ordinary state becomes undefined, which ends that condition. */
async function changesFor(tab: Tab, asked: Wanted, now: Conditions): Promise<Conditions> {
  const { colorScheme, reducedMotion, media, device, network, cpu, location } = asked;
  const changes: Conditions = {};
  if (colorScheme) changes.colorScheme = colorScheme === 'system' ? undefined : colorScheme;
  if (reducedMotion !== undefined) changes.reducedMotion = reducedMotion || undefined;
  if (media) changes.media = media === 'print' ? media : undefined;
  if (network) changes.network = network === 'online' ? undefined : network;
  if (cpu) changes.cpu = cpu === 1 ? undefined : cpu;
  if (location !== undefined) changes.location = location === 'none' ? undefined : positionIn(location);
  let permissions = permissionsAfter(tab, asked, now.permissions ?? []);
  // With no position to give, the permission would give the site the real one.
  if (location === 'none' && !asked.permissions?.includes('geolocation'))
    permissions = (permissions ?? now.permissions)?.filter(
      ({ permission, setting }) => permission.name !== 'geolocation' || setting === 'denied',
    );
  if (permissions) changes.permissions = permissions.length > 0 ? permissions : undefined;
  if (!device) return changes;
  return { ...changes, size: undefined, device: device === 'none' ? undefined : await findDevice(tab.browser, device) };
}

/** Where a condition reaches less far or further than this tab. */
function limitsOf(tab: Tab, before: Conditions, { network, cpu, location, permissions }: Conditions): string[] {
  const { origin } = URL.parse(tab.page.url()) ?? {};
  const isOtherDevice = before.device?.name !== Emulation.of(tab).conditions.device?.name;
  const hasWorker = tab.browser.context.serviceWorkers().some((each) => URL.parse(each.url())?.origin === origin);
  return [
    isOtherDevice && !tab.shared.isBlank && 'Reload for the site to see all of the change.',
    network && hasWorker && "The site's service worker has this network too, in every tab.",
    cpu && 'Tabs that share its process are slowed too.',
    permissions && `Permissions hold for ${permissions.at(-1)?.origin} in every tab.`,
    location && !permissions && 'A site that asks for the location gets it once you accept its prompt.',
  ].filter((line) => typeof line === 'string');
}

function planChange(tab: Tab, changes: Conditions, reset: boolean, said: (now: string) => string): Plan {
  const emulation = Emulation.of(tab);
  const { conditions: before } = emulation;
  return {
    whole: reset ? emulation.hasScreen || 'device' in changes : 'size' in changes,
    checked: true,
    passive: true,
    // The conditions may be the very reason that the page cannot be asked, and have to end all the same.
    evenUnwatched: true,
    async run(did) {
      await emulation.change(tab.client, changes, reset);
      tab.client.notices.drop('emulation');
      did(said(emulation.summary));
      if (tab.step) tab.record(...(await gesturesFor(tab, before, emulation.conditions)));
    },
    finish: (result) => ({ ...result, data: { ...result.data, emulation: dataOf(emulation.conditions) } }),
  };
}

const stateLine = (summary: string): string => `Tab emulates ${summary ? `${summary}.` : 'nothing.'}`;

export async function planEmulate(tab: Tab, { reset = false, ...asked }: Action<'emulate'>): Promise<Plan | Result> {
  const { conditions, summary } = Emulation.of(tab);
  const changes = await changesFor(tab, asked, reset ? {} : conditions);
  if (reset || Object.keys(changes).length > 0)
    return planChange(tab, changes, reset, (now) => [stateLine(now), ...limitsOf(tab, conditions, changes)].join(' '));
  tab.client.notices.drop('emulation');
  return { text: stateLine(summary), data: { url: tab.page.url(), emulation: dataOf(conditions) } };
}

export const planResize = async (tab: Tab, { width, height }: Action<'resize'>): Promise<Plan> =>
  planChange(tab, { size: { width, height } }, false, () => `The screen is now ${width}×${height}.`);

const CONDITION_NAMES: Record<Exclude<keyof typeof input, 'reset'>, string> = {
  colorScheme: 'colour scheme',
  reducedMotion: 'motion setting',
  media: 'media type',
  device: 'device',
  network: 'network speed',
  cpu: 'processor speed',
  location: 'location',
  permissions: 'permissions',
  deny: 'permissions',
};

export const emulate = definePageOperation({
  name: 'browser_emulate',
  description:
    'Emulate a colour scheme, device, network, slow CPU, location or permissions in this tab. It lasts until reset, or until you leave. device: a name such as "iPhone 15" or "Pixel 7 landscape", or none. cpu: how many times slower. location: "latitude, longitude", or none. permissions: to grant to this site. deny: permissions to refuse it. reset: end all of it, and undo browser_resize.',
  input,
  help: { reducedMotion: 'tell the page that the person prefers less motion' },
  // Not a mere `write`, since it can give a site the camera.
  effect: 'destructive',
  feed(args) {
    const changed = Object.entries(CONDITION_NAMES).flatMap(([key, name]) => (key in args ? name : []));
    const list = new Intl.ListFormat('en').format(new Set(changed));
    const unchanged = args.reset ? 'Put the tab back to its real conditions' : 'Looked at what the tab emulates';
    return { did: list ? `Changed the tab's ${list}` : unchanged, tried: "change the tab's conditions" };
  },
  command: {
    name: 'emulate',
    examples: [
      'szkrabok emulate --color-scheme dark',
      "szkrabok emulate --device 'iPhone 15' --network slow-4g --cpu 4",
      'szkrabok emulate --reset',
    ],
  },
  run: (tab, args) => execute(tab, { kind: 'emulate', ...args }),
});

export const resize = definePageOperation({
  name: 'browser_resize',
  description: "Set the size of the tab's screen, in CSS pixels. browser_emulate with reset undoes it.",
  input: { width: side, height: side },
  help: { width: 'the width in CSS pixels', height: 'the height in CSS pixels' },
  effect: 'write',
  feed: ({ width, height }) => ({ did: `Resized the page to ${width}×${height}`, tried: 'resize the page' }),
  command: { name: 'resize', positional: ['width', 'height'], examples: ['szkrabok resize 390 844'] },
  run: (tab, args) => execute(tab, { kind: 'resize', ...args }),
});
