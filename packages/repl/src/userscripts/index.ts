// An entry of its own, since the package's main one is loaded at every start.
export type { Engine as UserscriptEngine } from './engine.ts';
export { type Library, resolveLibraries } from './libraries.ts';
export { PageObject } from './page-object.ts';
export { runUserscript } from './run-now.ts';
export { UserscriptStore } from './store.ts';
export type { Userscript } from './userscript.ts';
