import { LATE, within } from '../base/waiting.ts';
import type { Tab } from '../client/tab.ts';
import type { World } from '../document/world.ts';
import { refusal } from '../guards/origins.ts';
import { FRAME_SLOTS } from '../page/shared-names.ts';

async function frameMarkdown(tab: Tab, parent: World, id: number): Promise<string> {
  const reading = parent
    .child(id)
    .then((world) => (refusal(tab.call.settings.policy, world.frame.url()) ? '' : readMarkdown(tab, world)));
  const markdown = await within(tab.budgets.frameReading, reading).catch(() => LATE);
  return typeof markdown === 'string' ? markdown : '(a frame that cannot be read now)';
}

export async function readMarkdown(tab: Tab, world: World, id?: number): Promise<string> {
  const markdown = await world.call('markdown', id);
  const frames = await Promise.all(
    [...markdown.matchAll(FRAME_SLOTS)].map(([, frame]) => frameMarkdown(tab, world, Number(frame))),
  );
  return markdown.replace(FRAME_SLOTS, () => frames.shift() ?? '');
}
