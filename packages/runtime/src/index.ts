export { connect } from './browser/connect.ts';
export type { Connection, Launched, LaunchOptions } from './launch/launched.ts';
export { launch } from './launch/pool.ts';
