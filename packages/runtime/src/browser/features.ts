import type { Preset } from '../config/presets.ts';

/** Chromium reads only the last --disable-features, so ours has to repeat those that Playwright relies on. */
const PLAYWRIGHTS = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
];

/** Parts of the window that Chromium would draw with web pages of its own, headless too. They double the CPU time of a launch. */
const WEB_UI = [
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
];

/** The same holds for --enable-features. */
const ENABLED_BY_PLAYWRIGHT = ['CDPScreenshotNewSurface', 'SkipListAccountsWithoutGaiaCookies'];
const PAGE_TOOLS = ['WebMCP', 'DevToolsWebMCPSupport'];

function merged(flags: string[], name: string, ours: string[]): string[] {
  const theirs = flags.filter((flag) => flag.startsWith(name)).map((flag) => flag.slice(name.length));
  return [...flags.filter((flag) => !flag.startsWith(name)), name + [...ours, ...theirs].join()];
}

/** The preset's flags, with its feature lists and ours merged into one --disable-features and one --enable-features. */
export function withFeatures({ args = [], pageTools }: Preset): string[] {
  const flags = merged(args, '--disable-features=', [...PLAYWRIGHTS, ...WEB_UI]);
  return pageTools ? merged(flags, '--enable-features=', [...ENABLED_BY_PLAYWRIGHT, ...PAGE_TOOLS]) : flags;
}
