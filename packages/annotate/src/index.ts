export type { Started } from './actions/start.ts';
export { toolbarHost } from './extension.ts';
export { annotate } from './operation.ts';
export type { Sent } from './report/report.ts';
