// What szkrabok's own packages need of a browser beyond `launch()` and `connect()`.
export { LOCAL_PREFIX } from './browser/endpoint.ts';
export { Cdp, openCdp } from './cdp/client.ts';
export { type AttachedTarget, prepareTargets } from './cdp/targets.ts';
export { openTunnel } from './cdp/tunnel.ts';
export { withHiddenPage } from './cdp/hidden-page.ts';
export { openWire, passThrough } from './cdp/wire.ts';
export { serveWires } from './cdp/wire-server.ts';
export { type AgentOverride, deviceAgent } from './identity/device-agent.ts';
export { emulatedScreenOf } from './identity/present.ts';
export { connectWith } from './launch/connect.ts';
export type { Opened } from './launch/opened.ts';
export { optionsIgnoredBy, launchHere } from './launch/pool.ts';
