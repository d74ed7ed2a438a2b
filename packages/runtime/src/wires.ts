// The entry point for the fixture: CDP connections and code that needs only those, with no config and no stealth.
export { type Cdp, openCdp } from './cdp/client.ts';
export { openWire, type Wire } from './cdp/wire.ts';
export { serveWires } from './cdp/wire-server.ts';
export { copyCookies } from './logins/cookies.ts';
export { copySite } from './logins/site-data.ts';
