// What szkrabok's own packages need of a browser beyond `launch()` and `connect()`.
export { type Cdp, openCdp } from './cdp/client.ts';
export { type HiddenPage, withHiddenPage } from './cdp/hidden-page.ts';
export { type AgentOverride, deviceAgent } from './identity/device-agent.ts';
export { emulatedScreenOf } from './identity/present.ts';
export { connectWith } from './launch/connect.ts';
export type { Opened } from './launch/opened.ts';
export { differencesFrom, launchHere } from './launch/pool.ts';
