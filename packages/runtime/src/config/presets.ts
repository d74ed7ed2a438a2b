import { SzkrabokError } from '../base/error.ts';
import { suggest } from '../base/suggest.ts';
import type { Config } from './schema.ts';

export type Device = 'linux' | 'windows' | 'macos' | 'phone';

export interface Preset extends NonNullable<Config['default']> {
  /** What a built-in preset presents itself as. Left out, it is this machine. */
  device?: Device;
}

/** These override [default], so that a user agent or a desktop viewport there does not spoil the device. */
export const BUILT_IN_PRESETS: Record<Device, Preset> = {
  linux: { device: 'linux', userAgent: undefined },
  windows: { device: 'windows', userAgent: undefined },
  macos: { device: 'macos', userAgent: undefined },
  phone: { device: 'phone', userAgent: undefined, viewport: { width: 412, height: 839 } },
};

export function findPreset(presets: Record<string, Preset>, name: string): Preset {
  const preset = Object.hasOwn(presets, name) ? presets[name] : undefined;
  if (preset) return preset;
  const names = Object.keys(presets);
  const hint = suggest(name, names);
  const choices = hint.startsWith('Did') ? ` The choices are: ${names.join(', ')}.` : '';
  throw new SzkrabokError('bad_config', `Unknown preset "${name}". ${hint}${choices}`);
}
