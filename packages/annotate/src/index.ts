import type * as Server from './socket/server.ts';

export type { Started } from './actions/start.ts';
export { annotate } from './operation.ts';
export type { Sent } from './report/report.ts';

/** Loaded lazily, since the CLI and MCP server import this file just to list the operation. */
export const serveSocket: typeof Server.serveSocket = async (...args) =>
  (await import('./socket/server.ts')).serveSocket(...args);
