/** How a picture was taken, kept in a text chunk of its PNG. Pixels alone cannot tell a scrolled page from a changed one. */
import { crc32 } from 'node:zlib';
import { parsedJson, type Picture, type Tab } from '@szkrabok/driver';
import * as z from 'zod';
import { seenDevice } from '../emulation/seen-device.ts';
import { isPng } from './image-size.ts';
import type { Subject } from './subject.ts';

/** The signature and the header chunk, after which the stamp comes. */
const HEADER = 33;
const START = 'tEXtszkrabok\0';

const VERSION = 1;

const schema = z.object({
  kind: z.enum(['screen', 'page', 'target', 'part']),
  screen: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  hasScrollBar: z.boolean(),
  pixelRatio: z.number(),
  scale: z.enum(['css', 'device']),
  labels: z.boolean(),
});

export type Stamp = z.infer<typeof schema>;

export async function stampFor(
  tab: Tab,
  { kind, screen, scrollBars }: Subject,
  scale: Picture['scale'],
  labels = false,
): Promise<Stamp> {
  const { pixelRatio } = await seenDevice(tab.shared);
  return { kind, screen, hasScrollBar: scrollBars.width > 0, pixelRatio, scale, labels };
}

export function stamped(image: Buffer, stamp: Stamp): Buffer {
  if (!isPng(image)) return image;
  const content = Buffer.from(START + JSON.stringify({ version: VERSION, ...stamp }), 'latin1');
  const chunk = Buffer.concat([Buffer.alloc(4), content, Buffer.alloc(4)]);
  chunk.writeUInt32BE(content.length - 'tEXt'.length);
  chunk.writeUInt32BE(crc32(content), chunk.length - 4);
  return Buffer.concat([image.subarray(0, HEADER), chunk, image.subarray(HEADER)]);
}

export function stampOf(png: Buffer): Stamp | 'newer' | undefined {
  const text = HEADER + 4 + START.length;
  if (png.toString('latin1', HEADER + 4, text) !== START) return undefined;
  const stored = parsedJson(png.toString('latin1', text, HEADER + 8 + png.readUInt32BE(HEADER)));
  return z.object({ version: z.number().gt(VERSION) }).safeParse(stored).success
    ? 'newer'
    : schema.safeParse(stored).data;
}
