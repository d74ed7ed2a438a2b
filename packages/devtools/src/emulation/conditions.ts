import type { PermissionSetting } from '@szkrabok/prompts';
import type { AgentOverride } from '@szkrabok/runtime/owner';
import type { Page } from 'playwright-core';
import type { Network } from './networks.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Metrics extends Size {
  screenWidth?: number;
  screenHeight?: number;
  deviceScaleFactor: number;
  mobile: boolean;
}

export interface Device {
  name: string;
  metrics: Metrics;
  touch: boolean;
  agent: AgentOverride;
}

/** What a tab emulates. What is left out is as in any other tab. */
export interface Conditions {
  device?: Device;
  /** It wins over the device's own. */
  size?: Size;
  colorScheme?: 'light' | 'dark';
  reducedMotion?: true;
  media?: 'print';
  network?: Network;
  /** How many times slower. */
  cpu?: number;
  location?: { latitude: number; longitude: number; accuracy: number };
  permissions?: PermissionSetting[];
}

/** `base` is the screen that the profile's preset emulates in every tab, if it does. */
export function metricsOf({ device, size }: Conditions, base: Metrics | undefined): Metrics | undefined {
  const metrics = device?.metrics ?? base;
  if (!size) return metrics;
  const screen = { screenWidth: size.width, screenHeight: size.height };
  return { deviceScaleFactor: 1, mobile: false, ...metrics, ...size, ...screen };
}

/** The conditions as the options of Playwright's `emulateMedia`. */
export const mediaOf = ({ colorScheme, reducedMotion, media }: Conditions): Parameters<Page['emulateMedia']>[0] => ({
  colorScheme: colorScheme ?? null,
  reducedMotion: reducedMotion ? 'reduce' : null,
  media: media ?? null,
});

export function summaryOf(conditions: Conditions): string {
  const { device, colorScheme, reducedMotion, media, network, cpu, location, permissions = [] } = conditions;
  const size = conditions.size ?? device?.metrics;
  return [
    [device?.name, size && `${size.width}×${size.height}`].filter(Boolean).join(' '),
    colorScheme,
    reducedMotion && 'reduced motion',
    media,
    network,
    cpu && `CPU ${cpu}× slower`,
    location && `location ${location.latitude} ${location.longitude}`,
    ...permissions.map(({ permission, setting }) => `${permission.name} ${setting}`),
  ]
    .filter(Boolean)
    .join(', ');
}

/** For programs. */
export function dataOf({ device, permissions, ...rest }: Conditions): Record<string, unknown> {
  const settings = permissions?.map(({ origin, permission, setting }) => ({ origin, name: permission.name, setting }));
  return { ...rest, ...(device && { device: device.name }), ...(settings && { permissions: settings }) };
}
