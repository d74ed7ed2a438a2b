import { execFileSync } from 'node:child_process';
import { release } from 'node:os';
import type { Protocol } from 'devtools-protocol';
import type { Device, Preset } from '../config/presets.ts';
import type { Build } from './build.ts';

interface System {
  /** The bracketed part of the user agent, which Chrome has frozen for each system. */
  token: string;
  navigatorPlatform: string;
  hints: { platform: string; platformVersion: string; architecture: string; bitness: string; model: string };
}

const DESKTOP = { architecture: 'x86', bitness: '64', model: '' };

const SYSTEMS: Record<Device, System> = {
  linux: {
    token: 'X11; Linux x86_64',
    navigatorPlatform: 'Linux x86_64',
    hints: { ...DESKTOP, platform: 'Linux', platformVersion: '' },
  },
  windows: {
    token: 'Windows NT 10.0; Win64; x64',
    navigatorPlatform: 'Win32',
    hints: { ...DESKTOP, platform: 'Windows', platformVersion: '19.0.0' },
  },
  macos: {
    token: 'Macintosh; Intel Mac OS X 10_15_7',
    navigatorPlatform: 'MacIntel',
    hints: { ...DESKTOP, architecture: 'arm', platform: 'macOS', platformVersion: '15.6.0' },
  },
  phone: {
    token: 'Linux; Android 10; K',
    navigatorPlatform: 'Linux armv81',
    hints: { platform: 'Android', platformVersion: '15.0.0', architecture: '', bitness: '', model: 'Pixel 8' },
  },
};

const HOST: Device = process.platform === 'darwin' ? 'macos' : process.platform === 'win32' ? 'windows' : 'linux';
const WINDOWS_11_BUILD = 22_000;

function hostHints(): Partial<System['hints']> {
  const architecture = process.arch.startsWith('arm') ? 'arm' : 'x86';
  if (HOST === 'macos') {
    const [major, minor = 0, patch = 0] = execFileSync('sw_vers', ['-productVersion'], {
      encoding: 'utf8',
      windowsHide: true,
    })
      .trim()
      .split('.');
    return { architecture, platformVersion: `${major}.${minor}.${patch}` };
  }
  const windows10 = HOST === 'windows' && Number(release().split('.')[2]) < WINDOWS_11_BUILD;
  return { architecture, ...(windows10 && { platformVersion: '10.0.0' }) };
}

function deviceIn(userAgent: string): Device {
  if (/Android|iPhone|Mobile/.test(userAgent)) return 'phone';
  return userAgent.includes('Windows') ? 'windows' : userAgent.includes('Macintosh') ? 'macos' : 'linux';
}

/** What ordinary Chrome of this version sends from this machine. */
export function likelyUserAgent(version: string): string {
  const chrome = `Chrome/${version.split('.')[0]}.0.0.0`;
  return `Mozilla/5.0 (${SYSTEMS[HOST].token}) AppleWebKit/537.36 (KHTML, like Gecko) ${chrome} Safari/537.36`;
}

export function userAgentFor({ userAgent, device }: Preset, own: string): string {
  if (userAgent || !device) return userAgent ?? own;
  return own
    .replace(/\(.*?\)/, `(${SYSTEMS[device].token})`)
    .replace(' Safari/', device === 'phone' ? ' Mobile$&' : '$&');
}

/** The user agent with the client hints that go with it. */
export function userAgentOverride(preset: Preset, build: Build): Protocol.Emulation.SetUserAgentOverrideRequest {
  const userAgent = userAgentFor(preset, build.userAgent);
  const device = deviceIn(userAgent);
  const { navigatorPlatform: platform, hints } = SYSTEMS[device];
  const claimed = /Chrome\/(\d+)/.exec(userAgent)?.[1];
  // Other browsers send no client hints.
  if (!claimed) return { userAgent, platform: /iPad|iPhone/.exec(userAgent)?.[0] ?? platform };
  const major = build.release.split('.')[0];
  const fullVersion = claimed === major ? build.release : `${claimed}.0.0.0`;
  const brands = build.brands.map(({ brand, version }) => ({ brand, version: version === major ? claimed : version }));
  const mobile = userAgent.includes('Mobile');
  return {
    userAgent,
    platform,
    userAgentMetadata: {
      ...hints,
      ...(device === HOST && hostHints()),
      brands,
      fullVersion,
      fullVersionList: brands.map(({ brand, version }) => ({
        brand,
        version: version === claimed ? fullVersion : `${version}.0.0.0`,
      })),
      mobile,
      wow64: false,
      formFactors: [mobile ? 'Mobile' : 'Desktop'],
    },
  };
}
