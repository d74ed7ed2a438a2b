/** Watching a tab's documents while something is done to them. */
import { ignoreBecause, logFailure } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import type { Changes } from '../page/changes/watch.ts';
import type { World } from './world.ts';

/** Each watched frame costs an action several round trips, and some pages have hundreds. */
const MOST_FRAMES = 12;

/** Asks each world. A frame that is slow or gone gives no answer; the main document has to. */
export async function ask<Value>(
  worlds: World[],
  question: (world: World) => Promise<Value>,
): Promise<Map<World, Value>> {
  const answers = await Promise.all(
    worlds.map(async (world) => {
      const answer = world.owner
        ? await within(world.tab.budgets.frameAnswer, question(world)).catch(ignoreBecause('a frame may be left out'))
        : await question(world);
      return answer === undefined || answer === LATE ? [] : [[world, answer] as const];
    }),
  );
  return new Map(answers.flat());
}

/** Starts the watch `name` in the main document, and in the frames that were last acted in or seen. */
export async function startWatching(main: World, name: string, unseen?: boolean): Promise<World[]> {
  const frames = main.family().slice(1);
  const chosen = new Set(frames.toSorted((a, b) => b.lastUsed - a.lastUsed).slice(0, MOST_FRAMES));
  const worlds = [main, ...frames.filter((frame) => chosen.has(frame))];
  return [...(await ask(worlds, (world) => world.call('startWatch', name, false, unseen).then(() => true))).keys()];
}

/** A frame that has a new document counts as a new line of the document around it, which brings the frame's screen. */
export async function changesIn(worlds: World[], name: string): Promise<Map<World, Changes>> {
  const all = await ask(
    worlds.filter((world) => !world.owner || !world.gone),
    (world) => world.call('changes', name),
  );
  for (const { owner } of worlds.filter(({ gone }) => gone)) {
    const outer = owner && all.get(owner.world);
    if (!outer || outer.added.some(({ frame }) => frame === owner.id) || !(await owner.world.call('isShown', owner.id)))
      continue;
    const line = { parts: [{ role: 'iframe', id: owner.id }], frame: owner.id };
    all.set(owner.world, { ...outer, added: [...outer.added, line], none: false, slight: false });
  }
  return all;
}

/** `told` says that a reply has shown the watch's changes. */
export function stopWatching(worlds: Iterable<World>, name: string, told: boolean): void {
  for (const world of worlds) if (!world.gone) world.call('stopWatch', name, told).catch(logFailure);
}
