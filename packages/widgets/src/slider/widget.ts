/** Setting a slider that the page draws, with the keys. How far each key moves it is learnt by pressing it. */
import { pressKey, quote, shorten, SzkrabokError, Tab, type TypedText } from '@szkrabok/driver';
import { focusEditor } from '../editor/widget.ts';
import { type Entered, type Entry, notTaken, overFrames, unlessLeft } from '../field/entry.ts';
import type { Widget } from '../field/widget.ts';
import type { SliderValue } from './page/slider.ts';

const MOST_KEYS = 500;
const FRAMES = 10;
const KEYS = { up: ['PageUp', 'ArrowRight', 'ArrowUp'], down: ['PageDown', 'ArrowLeft', 'ArrowDown'] };

async function slide(tab: Tab, entry: Entry, { value }: TypedText): Promise<Entered> {
  const { element, field } = entry;
  const { world } = element;
  const read = (): Promise<SliderValue> => world.call('sliderValue', field.id);
  const { min, max, ...start } = await read();
  const wanted = Number(/^\s*(-?\d+(?:\.\d+)?)\s*[%\p{L}]*\s*$/u.exec(value)?.[1]);
  if (!(wanted >= min && wanted <= max))
    throw new SzkrabokError(
      'usage',
      `${element.label} takes a number from ${min} to ${max}, not ${quote(shorten(value, 60))}.`,
    );
  await focusEditor(tab, entry, false);
  tab.record({ kind: 'focus', on: element.name });
  const strides = new Map<string, number>();
  const isThere = (at: number): boolean => Math.abs(at - wanted) < 1e-9;
  let { now } = start;
  for (let count = 0; !isThere(now) && count < MOST_KEYS; count++) {
    const distance = wanted - now;
    const keys = [
      ...(wanted === min ? ['Home'] : wanted === max ? ['End'] : []),
      ...(distance > 0 ? [...KEYS.up, ...KEYS.down] : [...KEYS.down, ...KEYS.up]),
    ];
    const share = (key: string): number => Number(strides.get(key)) / distance;
    // A large step is tried only where there is some way to go.
    const isWorthTrying = (key: string): boolean => !key.startsWith('Page') || Math.abs(distance) > (max - min) / 5;
    const key = keys.find((each) =>
      strides.has(each)
        ? share(each) > 0 && share(each) <= 1 + 1e-9
        : isWorthTrying(each) && !each.startsWith(distance > 0 ? 'PageD' : 'PageU'),
    );
    if (!key) break;
    await pressKey(tab, key);
    const from = now;
    const hasMoved = async (): Promise<boolean> => ({ now } = await read()).now !== from;
    if (!(await hasMoved())) await overFrames(tab, world, FRAMES, hasMoved);
    strides.set(key, now - from);
  }
  const check = async (): Promise<void> => {
    const held = await unlessLeft(tab, read);
    if (held && !isThere(held.now)) throw notTaken(entry, held.text || String(held.now));
  };
  await check();
  return { check };
}

export const slider: Widget = { matches: ({ role }) => role === 'slider', type: slide };
