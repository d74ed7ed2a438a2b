import type * as Server from './socket/server.ts';

export type { Started } from './actions/start.ts';
export { annotate } from './operation.ts';
export type { Sent } from './report/report.ts';

/** Loaded on first use, since every front imports this entry just to list the operation. */
export const serveSocket: typeof Server.serveSocket = async (...args) =>
  (await import('./socket/server.ts')).serveSocket(...args);
