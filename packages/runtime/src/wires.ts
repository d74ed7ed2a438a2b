// DevTools connections and what needs only those, with no config and no stealth, so that the fixture may import them.
export { type Cdp, openCdp } from './cdp/client.ts';
export { openWire, type Wire } from './cdp/wire.ts';
export { serveWires } from './cdp/wire-server.ts';
export { copyCookies } from './logins/cookies.ts';
export { copySite } from './logins/site-data.ts';
