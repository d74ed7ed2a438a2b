/** Sees where a click really lands, and keeps it from any element but the one that it was meant for. */
import { isDisabled } from '../controls/describe.ts';
import { isUnchanged, required } from '../dom/identity.ts';
import { nextFrame } from '../dom/timers.ts';
import { closest, focused, isWithin } from '../dom/tree.ts';
import { reaches } from './spots.ts';

const EVENTS = 'pointerdown mousedown pointerup mouseup click auxclick dblclick contextmenu'.split(' ');
const SETTLING_MS = 800;
/** In case the driver dies before it asks, which must not leave the person's mouse dead. */
const ARMED_MS = 10_000;

/** `stopped` means that the click was about to hit something else, and the page did not get it. */
export type Landing = 'hit' | 'stopped' | 'unseen';

let aimed: { element: Element; landing: Landing; until: number } | undefined;

function isFor(event: Event, element: Element): boolean {
  if (event.composedPath().includes(element)) return true;
  // An event's path leaves out the inside of a closed shadow root.
  const hidden = closest(element, (each) => each !== element && each.shadowRoot?.mode === 'closed');
  return hidden !== undefined && reaches(event as MouseEvent, element);
}

function check(event: Event): void {
  if (!aimed || !event.isTrusted || performance.now() > aimed.until) return;
  const { element } = aimed;
  if (aimed.landing === 'unseen')
    aimed.landing = isFor(event, element) && !isDisabled(element) && isUnchanged(element) ? 'hit' : 'stopped';
  if (aimed.landing === 'hit') return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

const isAnimated = (element: Element): boolean =>
  document
    .getAnimations()
    .some(
      ({ playState, effect }) =>
        playState === 'running' &&
        effect instanceof KeyframeEffect &&
        effect.target &&
        isWithin(element, effect.target),
    );

async function comeToRest(element: Element): Promise<void> {
  const box = (): string => JSON.stringify(element.getBoundingClientRect());
  const giveUp = performance.now() + SETTLING_MS;
  await nextFrame();
  for (let before = ''; before !== box() && performance.now() < giveUp; await nextFrame()) before = box();
}

/** Starts to watch for the click. With `wary`, or if the element is animated, it first lets it come to rest, and says so. */
export async function aim(id: number, wary: boolean): Promise<boolean> {
  const element = required(id);
  const waits = wary || isAnimated(element);
  if (waits) await comeToRest(element);
  aimed = { element, landing: 'unseen', until: performance.now() + ARMED_MS };
  for (const type of EVENTS) addEventListener(type, check, true);
  return waits;
}

/** Ends the watch. */
export function landing(): Landing {
  // A click on a frame is seen only inside it, but moves the focus there.
  const inFrame = aimed && focused()?.matches('iframe,embed,object') && isWithin(focused(), aimed.element);
  const result = inFrame ? 'hit' : (aimed?.landing ?? 'unseen');
  aimed = undefined;
  for (const type of EVENTS) removeEventListener(type, check, true);
  return result;
}
