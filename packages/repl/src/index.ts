export { browserInject } from './inject/operation.ts';
export { userscriptExtension } from './userscripts/extension.ts';
