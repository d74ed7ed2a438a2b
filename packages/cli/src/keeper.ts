// The entry point of a keeper's process. It also runs the command lines that the CLI forwards to it.
import { runKeeper } from '@szkrabok/keeper/server';
import type { Forwarded } from './warm/forward.ts';

await runKeeper((keeper) => ({
  run: async (request: Forwarded, signal, emit) =>
    (await import('./forwarded.ts')).runForwarded(keeper, request, signal, emit),
}));
