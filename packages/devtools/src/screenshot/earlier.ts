/** Reading the earlier picture of a comparison, and refusing one that would give a wrong answer. */
import { readFile, stat } from 'node:fs/promises';
import { reasonOf, SzkrabokError } from '@szkrabok/driver';
import { writeBytes } from '../debug/units.ts';
import { imageSize, isPng, type Size, writeSize } from './image-size.ts';
import { type Stamp, stampOf } from './stamp.ts';

/** A comparison holds several unpacked copies of a picture. */
const MOST = { bytes: 50e6, pixels: 40e6 };
const SAVE_ONE = 'Save a screenshot as a .png with path, change the page, and then compare.';
const KINDS = {
  screen: ['the screen', 'Leave out target and fullPage'],
  page: ['the whole page', 'Set fullPage, with no target'],
  target: ['one element', 'Give the same target'],
  part: ['one part of a tall picture', 'Save a whole one with path'],
};

export interface Earlier {
  path: string;
  png: Buffer;
  /** Another program's picture has none. */
  stamp: Stamp | undefined;
}

export const cannotCompare = (path: string, why: string, next = SAVE_ONE): SzkrabokError =>
  new SzkrabokError('usage', `Cannot compare with ${path}: ${why}. ${next}`);

export function refuseIfHuge(path: string, which: string, size: Size): void {
  if (size.width * size.height > MOST.pixels)
    throw cannotCompare(
      path,
      `${which} is ${writeSize(size)}, over ${MOST.pixels / 1e6} million pixels`,
      'Compare the screen or a target.',
    );
}

export async function readEarlier(path: string): Promise<Earlier> {
  const unreadable = (error: NodeJS.ErrnoException): never => {
    throw cannotCompare(path, error.code === 'ENOENT' ? 'there is no such file' : reasonOf(error));
  };
  const file = await stat(path).catch(unreadable);
  if (!file.isFile()) throw cannotCompare(path, 'it is not a file');
  if (file.size === 0) throw cannotCompare(path, 'it is empty');
  if (file.size > MOST.bytes)
    throw cannotCompare(path, `it is over ${writeBytes(MOST.bytes)}`, 'Compare the screen or a target.');
  const png = await readFile(path).catch(unreadable);
  if (!isPng(png)) throw cannotCompare(path, 'it is not a PNG');
  refuseIfHuge(path, 'it', imageSize(png));
  const stamp = stampOf(png);
  if (stamp === 'newer')
    throw cannotCompare(path, 'a newer szkrabok took it', 'Upgrade szkrabok, or save a new picture.');
  return { path, png, stamp };
}

export function refuseIfTakenOtherwise({ path, stamp: then }: Earlier, now: Stamp): void {
  if (!then) return;
  const refuse = (why: string, next?: string): never => {
    throw cannotCompare(path, why, next && `${next}, or save a new picture.`);
  };
  const [before, after] = [then.screen, now.screen];
  if (then.labels) refuse('it has labels drawn on it', 'Use one without labels');
  if (then.kind !== now.kind) refuse(`it shows ${KINDS[then.kind][0]}`, KINDS[then.kind][1]);
  if (then.pixelRatio !== now.pixelRatio)
    refuse(`its pixel ratio was ${then.pixelRatio}, and the tab's is ${now.pixelRatio}`, 'Emulate the same device');
  if (now.kind !== 'target' && (before.width !== after.width || before.height !== after.height))
    refuse(`its screen was ${writeSize(before)}, and the tab's is ${writeSize(after)}`, 'Resize the tab');
  if (now.kind === 'screen' && (before.x !== after.x || before.y !== after.y))
    refuse(`the page was scrolled to ${before.x},${before.y}, and is now at ${after.x},${after.y}`, 'Scroll back');
}
