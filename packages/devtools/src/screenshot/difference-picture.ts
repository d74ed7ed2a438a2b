/** The changed part of the new picture: changes in red frames, what moved in a blue one, and the rest faded. */
import type { Area } from '@szkrabok/driver';
import { PNG } from 'pngjs';
import { grown, into, overlap, union } from '../page/screenshot/areas.ts';
import { type Bitmap, bytesOf } from './bitmap.ts';
import { TILE } from './image-size.ts';

/** In CSS pixels. It shows enough around a change to tell where that is. */
const MARGIN = 60;
const RED = [230, 0, 0];
const BLUE = [0, 90, 255];

function forEachIn(png: PNG, area: Area, visit: (x: number, y: number, at: number) => void): void {
  const { x, y, width, height } = overlap(area, { x: 0, y: 0, width: png.width, height: png.height });
  for (let row = Math.floor(y); row < y + height; row++)
    for (let column = Math.floor(x); column < x + width; column++) visit(column, row, 4 * (row * png.width + column));
}

/** One of its pixels stands for `step` by `step` of the bitmap's. */
function paint(after: Bitmap, crop: Area, step: number, changed: Area[], moved: Area[]): Buffer {
  const png = new PNG({ width: Math.ceil(crop.width / step), height: Math.ceil(crop.height / step) });
  const source = bytesOf(after.pixels);
  const inPicture = (area: Area, margin: number): Area => grown(into({ ...crop, scale: step }, area), margin);
  const copy = (area: Area, strength: number): void =>
    forEachIn(png, area, (x, y, at) => {
      const from = 4 * ((crop.y + y * step) * after.width + crop.x + x * step);
      for (let channel = 0; channel < 3; channel++)
        png.data[at + channel] = 255 - (255 - (source[from + channel] as number)) * strength;
      png.data[at + 3] = 255;
    });
  const frame = (areas: Area[], colour: number[], strength: number): void => {
    for (const area of areas) forEachIn(png, inPicture(area, 5), (_x, _y, at) => png.data.set(colour, at));
    for (const area of areas) copy(inPicture(area, 3), strength);
  };
  copy(inPicture(crop, 1), 0.35);
  frame(moved, BLUE, 0.35);
  frame(changed, RED, 1);
  return PNG.sync.write(png, { deflateStrategy: 0, deflateLevel: 6, filterType: 1 });
}

/** `isCut` if some changes are too far from the first to be in it. */
export function differencePicture(
  after: Bitmap,
  changed: Area[],
  moved: Area[],
  scale: number,
): { png: Buffer; isCut: boolean } {
  const whole = { x: 0, y: 0, width: after.width, height: after.height };
  // The start of what moved is enough.
  const wanted = [...changed, ...moved.map((area) => ({ ...area, height: 1 }))];
  const all = wanted.length > 0 ? overlap(grown(wanted.reduce(union), Math.round(MARGIN * scale)), whole) : whole;
  let step = Math.max(1, Math.floor(scale), Math.ceil(all.width / TILE.width));
  const crop = { ...all, height: Math.min(all.height, TILE.height * step) };
  for (; ; step++) {
    const png = paint(after, crop, step, changed, moved);
    if (png.length <= TILE.bytes) return { png, isCut: changed.some(({ y }) => y >= crop.y + crop.height) };
  }
}
