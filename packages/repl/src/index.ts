export { browserInject } from './inject/operation.ts';
export type { Engine as UserscriptEngine } from './userscripts/engine.ts';
export { userscriptExtension } from './userscripts/extension.ts';
export { type Library, resolveLibraries } from './userscripts/libraries.ts';
export { PageObject } from './userscripts/page-object.ts';
export { runUserscript } from './userscripts/run-now.ts';
export { UserscriptStore } from './userscripts/store.ts';
export type { Userscript } from './userscripts/userscript.ts';
