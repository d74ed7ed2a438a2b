import { LATE, within } from '../base/waiting.ts';
import type { Tab } from '../client/tab.ts';
import type { World } from '../document/world.ts';
import { refusal } from '../guards/origins.ts';
import { FRAME_SLOTS } from '../page/shared-names.ts';

/** Gives the text of an element or of the document, with a slot for each frame. */
type Read = (world: World, id?: number) => Promise<string>;

async function frameText(tab: Tab, parent: World, id: number, read: Read): Promise<string> {
  const reading = parent
    .child(id)
    .then((world) => (refusal(tab.call.settings.policy, world.frame.url()) ? '' : readWithFrames(tab, read, world)));
  const text = await within(tab.budgets.frameReading, reading).catch(() => LATE);
  return typeof text === 'string' ? text : '(a frame that cannot be read now)';
}

export async function readWithFrames(tab: Tab, read: Read, world: World, id?: number): Promise<string> {
  const text = await read(world, id);
  const frames = await Promise.all(
    [...text.matchAll(FRAME_SLOTS)].map(([, frame]) => frameText(tab, world, Number(frame), read)),
  );
  return text.replace(FRAME_SLOTS, () => frames.shift() ?? '');
}

export const readMarkdown = (tab: Tab, world: World, id?: number): Promise<string> =>
  readWithFrames(tab, (each, at) => each.call('markdown', at), world, id);
