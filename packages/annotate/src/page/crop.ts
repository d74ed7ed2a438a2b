import type { Box } from '../store/format.ts';
import { intersection, viewportBox } from './boxes.ts';

// The strictest image limits among MCP hosts: pixels per side, and the bytes that fit in 1,000,000 base64 characters.
const MAX_SIDE = 2000;
const MAX_BYTES = 750_000;

function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

function pixelsOf(box: Box, whole: ImageBitmap): Box {
  const part = intersection(box, viewportBox()) ?? viewportBox();
  // A screenshot may exclude one scrollbar but rarely both, so the larger ratio is the true one.
  const ratio = Math.max(whole.width / innerWidth, whole.height / innerHeight);
  const [x, y] = [Math.round(part.x * ratio), Math.round(part.y * ratio)];
  const width = Math.min(Math.round(part.width * ratio), whole.width - x);
  const height = Math.min(Math.round(part.height * ratio), whole.height - y);
  return { x, y, width, height };
}

/** Crops a viewport screenshot to `box` (CSS pixels), and scales it down only as far as the limits require. */
export async function crop(png: string, box?: Box): Promise<string> {
  const whole = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const { x, y, width, height } = box ? pixelsOf(box, whole) : { x: 0, y: 0, width: whole.width, height: whole.height };

  for (let scale = Math.min(1, MAX_SIDE / Math.max(width, height)); ;) {
    const side = (length: number): number => Math.max(1, Math.round(length * scale));
    const canvas = new OffscreenCanvas(side(width), side(height));
    const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    context.drawImage(whole, x, y, width, height, 0, 0, canvas.width, canvas.height);
    const blob = await canvas.convertToBlob();
    if (blob.size <= MAX_BYTES) return toBase64(blob);
    scale *= 0.9 * Math.sqrt(MAX_BYTES / blob.size);
  }
}
