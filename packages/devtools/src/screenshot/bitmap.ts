import type { Area } from '@szkrabok/driver';
import { PNG } from 'pngjs';
import type { Size } from './image-size.ts';

export interface Bitmap extends Size {
  /** Row by row. Each is the four bytes of red, green, blue and alpha. */
  pixels: Uint32Array;
}

export const bytesOf = ({ buffer, byteOffset, byteLength }: Uint32Array): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

export const writeColour = (pixel: number): string => `#${bytesOf(Uint32Array.of(pixel)).toString('hex', 0, 3)}`;

export function decode(png: Uint8Array): Bitmap {
  const { width, height, data } = PNG.sync.read(Buffer.from(png));
  const pixels = new Uint32Array(width * height);
  data.copy(bytesOf(pixels));
  return { width, height, pixels };
}

/** A copy that is cut to this size, or stretched to it by repeating the last column and row. */
export function fitted(from: Bitmap, { width, height }: Size): Bitmap {
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = Math.min(y, from.height - 1) * from.width;
    const row = from.pixels.subarray(start, start + Math.min(width, from.width));
    pixels.set(row, y * width);
    pixels.fill(row.at(-1) ?? 0, y * width + row.length, (y + 1) * width);
  }
  return { width, height, pixels };
}

/** Whether both show the same thing there, and more than one flat colour. */
export function showSame(a: Bitmap, b: Bitmap, { x, y, width, height }: Area): boolean {
  const first = a.pixels[y * a.width + x];
  let isFlat = true;
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      const pixel = a.pixels[row * a.width + column];
      if (pixel !== b.pixels[row * b.width + column]) return false;
      isFlat &&= pixel === first;
    }
  }
  return !isFlat;
}
