import type { FrameOwner } from '../page/wire.ts';
import type { Box } from '../store/format.ts';
import type { Frames } from './frames.ts';
import type { ToolbarFrame } from './toolbar-frame.ts';

/** The `<iframe>` elements around a document, outermost first. */
export async function ownersOf(frames: Frames, world: ToolbarFrame): Promise<FrameOwner[]> {
  const parentId = world.isTop ? undefined : await world.parentFrameId();
  const parent = parentId === undefined ? undefined : frames.worldOf(parentId);
  return parent ? [...(await ownersOf(frames, parent)), await parent.ownerOf(world.frameId)] : [];
}

/** Converts a box from a frame's viewport coordinates to the top frame's. */
export function inTopViewport(box: Box, owners: FrameOwner[]): Box {
  return owners.reduceRight(
    (inner, { x, y, scale }) => ({
      x: x + inner.x * scale,
      y: y + inner.y * scale,
      width: inner.width * scale,
      height: inner.height * scale,
    }),
    box,
  );
}
