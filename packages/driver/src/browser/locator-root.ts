import type { Naming } from '../page/locator-parts.ts';
import { frameRoot, type Root, rootOf } from '../spec/locator-code.ts';
import type { Place, World } from './world.ts';

export interface Named {
  root: Root;
  naming: Naming;
}

/** The way from the page's variable to the world's document. Undefined if Playwright cannot reach one of the frames. */
export async function rootFor(page: string, { owner }: World): Promise<Root | undefined> {
  if (!owner) return rootOf(page);
  const frame = await nameAt(page, owner);
  return frame && frameRoot(frame.root, frame.naming.parts);
}

export async function nameAt(page: string, { world, id }: Place): Promise<Named | undefined> {
  const [root, naming] = await Promise.all([rootFor(page, world), world.call('nameElement', id)]);
  return root && naming && { root, naming };
}
