export interface Size {
  width: number;
  height: number;
}

/** Hosts take 2,000 px a side and 1,000,000 base64 characters. Models scale a taller tile down until it is hard to read. */
export const TILE = { width: 2_000, height: 1_500, bytes: 740_000 };

const PNG_START = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
/** The markers of a JPEG's frame header: baseline, extended and progressive. */
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2];

export const isPng = (image: Buffer): boolean =>
  image.length >= PNG_START.length + 8 && PNG_START.equals(image.subarray(0, PNG_START.length));

/** Of a PNG or a JPEG, from its header. */
export function imageSize(image: Buffer): Size {
  if (isPng(image)) return { width: image.readUInt32BE(16), height: image.readUInt32BE(20) };
  let at = 2;
  while (!JPEG_FRAMES.includes(image.readUInt8(at + 1))) at += 2 + image.readUInt16BE(at + 2);
  return { width: image.readUInt16BE(at + 7), height: image.readUInt16BE(at + 5) };
}

export const writeSize = ({ width, height }: Size): string => `${Math.round(width)}×${Math.round(height)}`;
