/** Compares two pictures in a thread, as a long page takes seconds. It unpacks the earlier one while the new one is taken. */
import { once } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Area } from '@szkrabok/driver';
import { type Bitmap, decode, fitted, showSame } from './bitmap.ts';
import { differencePicture } from './difference-picture.ts';
import type { Size } from './image-size.ts';
import { findPatches, type Patch } from './patches.ts';
import { findShifts, type Shift } from './shifts.ts';

export interface Question {
  png: Uint8Array;
  /** The pixels to a CSS pixel. */
  scale: number;
  /** Both pictures are cut to this size first. */
  cut: Size | undefined;
  pinned: Area[];
}

export interface Difference {
  patches: Patch[];
  shifts: Shift[];
  /** `png` is in base64. */
  shown: { png: string; isCut: boolean };
}

function compare(earlier: Bitmap, { png, scale, cut, pinned }: Question): Difference {
  const now = decode(png);
  const [before, after] = cut ? [fitted(earlier, cut), fitted(now, cut)] : [earlier, now];
  const { shifts, expected } = findShifts({ before, after, scale, pinned });
  // Something may have stayed while the content around it moved.
  const patches = findPatches(expected, after, scale).filter((patch) => !showSame(after, before, patch));
  const moved = shifts.map((shift) => shift.area);
  const shown = differencePicture(after, patches, moved, scale);
  return { patches, shifts, shown: { ...shown, png: shown.png.toString('base64') } };
}

const port = parentPort as MessagePort;
const earlier = decode(workerData as Uint8Array);
port.postMessage('unpacked');
const [question] = (await once(port, 'message')) as [Question];
port.postMessage(compare(earlier, question));
