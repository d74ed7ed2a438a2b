export type { Keeper } from './keeper.ts';
export { runKeeper } from './main.ts';
