// DevTools connections alone, with no config and no stealth, so that the fixture may import them.
export { openWire, type Wire } from './cdp/wire.ts';
export { serveWires } from './cdp/wire-server.ts';
