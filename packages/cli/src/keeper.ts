// The entry of a keeper's process: the keeper itself, and the half of the command line that runs in it.
import { runKeeper } from '@szkrabok/keeper/server';
import type { Forwarded } from './warm/forward.ts';

await runKeeper((keeper) => ({
  run: async (request: Forwarded, signal, emit) =>
    (await import('./forwarded.ts')).runForwarded(keeper, request, signal, emit),
}));
