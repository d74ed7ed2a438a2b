// extension.ts is a separate entry point, because it is loaded at every start.
export type { Language } from './language.ts';
export { type Library, resolveLibraries } from './libraries.ts';
export { runUserscript } from './run-now.ts';
export { UserscriptStore } from './store.ts';
export type { Userscript } from './userscript.ts';
