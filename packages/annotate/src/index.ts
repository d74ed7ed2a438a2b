export { annotate } from './operation.ts';
export { toolbarHost } from './extension.ts';
export { LEVELS } from './levels.ts';
