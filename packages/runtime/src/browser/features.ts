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

const SWITCH = '--disable-features=';

/** The user's flags, with one switch that disables their features and ours. */
export function withDisabledFeatures(flags: string[]): string[] {
  const theirs = flags.filter((flag) => flag.startsWith(SWITCH)).map((flag) => flag.slice(SWITCH.length));
  return [...flags.filter((flag) => !flag.startsWith(SWITCH)), SWITCH + [...PLAYWRIGHTS, ...WEB_UI, ...theirs].join()];
}
