export { connect } from './launch/connect.ts';
export type { Connection, Launched, LaunchOptions } from './browser/launched.ts';
export { launch } from './launch/pool.ts';
