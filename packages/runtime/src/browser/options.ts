import { unescape } from 'node:querystring';
import type { BrowserType } from 'playwright-core';
import type { Preset } from '../config/presets.ts';
import { identityFlags, isEmulated, screenOf } from '../identity/present.ts';
import { extensionFlags } from './extensions.ts';
import { withFeatures } from './features.ts';
import type { Plan } from './plan.ts';

type Options = NonNullable<Parameters<BrowserType['launchPersistentContext']>[1]>;

const FLAGS = [
  // Without it Chromium drops session cookies at start-up.
  '--restore-last-session',
  // Writes localStorage about a second after a change. The default grows to minutes for a busy site.
  '--enable-aggressive-domstorage-flushing',
  '--hide-crash-restore-bubble',
  // Hides the bar that calls our flags unsupported, which would also take its height from the viewport.
  '--test-type',
];

export function proxyOf({ proxy }: Preset): Options['proxy'] {
  if (!proxy) return undefined;
  const { server, ...rest } = typeof proxy === 'string' ? { server: proxy } : proxy;
  const { protocol, host, username, password } = new URL(server.includes('://') ? server : `http://${server}`);
  const credentials = username && { username: unescape(username), password: unescape(password) };
  return { server: `${protocol}//${host}`, ...credentials, ...rest };
}

/** Chrome bypasses the proxy for loopback. Playwright turns that off unless the bypass list mentions loopback. */
function sparingLoopback(proxy: Options['proxy']): Options['proxy'] {
  if (!proxy || proxy.bypass?.includes('<-loopback>')) return proxy;
  return { ...proxy, bypass: [proxy.bypass, 'localhost', '127.0.0.1', '[::1]'].filter(Boolean).join() };
}

function emulation(preset: Preset): Options {
  if (!isEmulated(preset)) return { viewport: null };
  const { scale, ...screen } = screenOf(preset);
  const phone = preset.device === 'phone';
  return { viewport: preset.viewport, screen, deviceScaleFactor: scale, isMobile: phone, hasTouch: phone };
}

export function launchOptions({ preset, headless, env, profile }: Plan, userAgent: string | undefined): Options {
  return {
    headless,
    env: { ...env, ...(preset.timezone && { TZ: preset.timezone }) },
    args: [
      ...FLAGS,
      ...identityFlags(preset, headless),
      ...(userAgent ? [`--user-agent=${userAgent}`] : []),
      ...extensionFlags(preset),
      ...withFeatures(preset),
    ],
    ignoreDefaultArgs: ['--hide-scrollbars', '--disable-extensions'],
    proxy: sparingLoopback(proxyOf(preset)),
    ...emulation(preset),
    colorScheme: null,
    contrast: null,
    forcedColors: null,
    reducedMotion: null,
    // Under the profile, so that the next launch clears what a killed one left.
    artifactsDir: profile.scratch,
    // Playwright's own handlers would close the browser before the logins are saved: see launch/signals.ts.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    timeout: 45_000,
  };
}
