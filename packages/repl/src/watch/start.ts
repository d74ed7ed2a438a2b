import { statSync } from 'node:fs';
import { readSource } from '../inject/source.ts';
import { loadProject } from '../project/project.ts';
import { fileOf, findScript } from '../project/script.ts';
import type { LiveClient } from '../live-client.ts';
import { WatchLoop, type Reporter } from './loop.ts';

/** Resolves after the first injection. Aborting `signal` before then cancels it and stops the watch. */
export async function startWatching(
  ref: string,
  live: LiveClient,
  reporter: Reporter,
  signal: AbortSignal,
): Promise<WatchLoop> {
  const loop = await live.run(async (call) => {
    const project = loadProject(call);
    const script = findScript(ref, project.registry, call.cwd);
    // With no build hook to create it, a missing file is a wrong name. `readSource` throws that error.
    const file = fileOf(script.url);
    if (!project.hooks.preBuild && file && !statSync(file, { throwIfNoEntry: false })?.isFile())
      await readSource(script, project, call);
    await live.tab(call);
    return new WatchLoop(script, project, live, reporter);
  }, signal);
  const stop = (): void => void loop.stop();
  signal.addEventListener('abort', stop);
  await loop.start().finally(() => signal.removeEventListener('abort', stop));
  if (signal.aborted) await loop.stop();
  signal.throwIfAborted();
  return loop;
}
