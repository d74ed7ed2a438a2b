// Every start loads extension.ts, which is why that is an entry of its own.
export type { Language } from './language.ts';
export { type Library, resolveLibraries } from './libraries.ts';
export { runUserscript } from './run-now.ts';
export { UserscriptStore } from './store.ts';
export type { Userscript } from './userscript.ts';
