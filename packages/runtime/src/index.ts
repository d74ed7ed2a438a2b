export { connect } from './browser/connect.ts';
export type { Connection, Launched } from './launch/launched.ts';
export type { LaunchOptions } from './launch/plan.ts';
export { launch } from './launch/pool.ts';
