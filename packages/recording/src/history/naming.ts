import type { LastingName, Part, Place, World } from '@szkrabok/driver';
import { confirmed } from './confirm.ts';

/** The iframes that lead to the world's document. Undefined if Playwright cannot reach one of them. */
export async function framesTo({ owner }: World): Promise<Part[][] | undefined> {
  if (!owner) return [];
  const frame = await nameAt(owner);
  return frame && [...frame.frames, frame.parts];
}

export async function nameAt(place: Place): Promise<LastingName | undefined> {
  const { world, id } = place;
  const [frames, proposal] = await Promise.all([framesTo(world), world.call('proposeName', id, [])]);
  return frames && proposal && { frames, ...(await confirmed(place, proposal)) };
}
