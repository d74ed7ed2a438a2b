import type { LastingName, Part, Place, World } from '@szkrabok/driver';

/** The iframes that lead to the world's document. Undefined if Playwright cannot reach one of them. */
export async function framesTo({ owner }: World): Promise<Part[][] | undefined> {
  if (!owner) return [];
  const frame = await nameAt(owner);
  return frame && [...frame.frames, frame.parts];
}

export async function nameAt({ world, id }: Place): Promise<LastingName | undefined> {
  const [frames, naming] = await Promise.all([framesTo(world), world.call('nameElement', id)]);
  return frames && naming && { frames, ...naming };
}
