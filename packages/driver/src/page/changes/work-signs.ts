/** What shows that a page is at work, in any language. */
import { isItem, type LinePart } from '../../lines/line.ts';
import { isFloating } from '../dom/geometry.ts';
import { holdsControl } from '../dom/roles.ts';
import { closest, elementAt, isWithin } from '../dom/tree.ts';
import { hasArea, isOnScreen, isOpaque } from '../dom/visibility.ts';
import { CLASS_NAMES, CLASS_SELECTORS } from '../dom/vocabulary.ts';
import type { Seen } from './changes.ts';

const MARKED = '[aria-busy=true],[role=progressbar],progress';
const TRAILS_OFF = /^[^…]{1,40}(…+|\.{3})$/u;
const FEW = { controls: 8, characters: 200, elements: 50 };

function isUnfinished(element: Element): boolean {
  if (element instanceof HTMLProgressElement) return element.position < 0;
  if (element.matches('[aria-busy=true]')) return true;
  if (element.matches('[role=progressbar]')) return element.ariaValueNow === null && element.ariaHidden !== 'true';
  // An icon may hold a shape for each of its states, and a number's field with arrows is called a spinner too.
  const isNamed =
    !element.matches('svg *') &&
    CLASS_NAMES.working.test(`${element.getAttribute('class')} ${element.getAttribute('id')}`);
  if (
    !isNamed ||
    !hasArea(element, 2) ||
    element.matches('input,:has(input)') ||
    element.parentElement?.querySelector(':scope > input')
  )
    return false;
  // A layout may be called a skeleton. A part that is loading draws something over its content.
  const isCovered = getComputedStyle(element, '::after').content !== 'none';
  return isCovered || (element.textContent.length <= FEW.characters && !holdsControl(element));
}

/** Spinners, skeletons, bars with no end and busy regions that are on screen. */
export function workSigns(): Set<Element> {
  const spinning = document.getAnimations().flatMap(({ effect, playState }) => {
    const endless = playState === 'running' && effect?.getTiming().iterations === Infinity;
    // A caret that an editor draws blinks for ever too.
    return endless && effect instanceof KeyframeEffect && effect.target && !isThin(effect.target)
      ? [effect.target]
      : [];
  });
  const marked = [...document.querySelectorAll(`${MARKED},${CLASS_SELECTORS.mayBeWorking}`)]
    .slice(0, 100)
    .filter(isUnfinished);
  const waiting = document.body && /wait|progress/.test(getComputedStyle(document.body).cursor) ? [document.body] : [];
  return new Set([...spinning, ...marked, ...waiting].filter((sign) => isOpaque(sign) && isOnScreen(sign)));
}

function isThin(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width < 10 && height > 1.5 * width;
}

/** A few words that trail off, such as "Saving…". A control that is named so opens a dialog, unless it has only just been renamed. */
export function saysWorking({ line, pieces }: Seen, earlier: Map<Node | undefined, LinePart>): boolean {
  return line.pieces.some((piece, index) => {
    const [part, old] = [pieces[index]?.part, earlier.get(piece.node)];
    const renamed = isItem(part) && isItem(old) && part.role === 'button' && part.name !== old.name;
    const words = piece.kind === 'text' ? piece.text : renamed ? part.name : '';
    return TRAILS_OFF.test(words?.trim() ?? '');
  });
}

/** Whether one of the signs is in a layer over the whole screen, as a splash screen is. */
export function isBehindSign(signs: Set<Element>): boolean {
  const layer = closest(signs.size > 0 ? elementAt(innerWidth / 2, innerHeight / 2) : null, isFloating);
  const { width = 0, height = 0 } = layer?.getBoundingClientRect() ?? {};
  return (
    layer !== undefined &&
    width * height > 0.9 * innerWidth * innerHeight &&
    layer.getElementsByTagName('*').length < FEW.elements &&
    [...signs].some((sign) => isWithin(sign, layer))
  );
}

/** Whether the screen has next to nothing that a person could use. */
export function isSparse(screen: Seen[]): boolean {
  const pieces = screen.flatMap(({ line }) => line.pieces);
  const characters = pieces.reduce((sum, piece) => sum + (piece.kind === 'text' ? piece.text.length : 0), 0);
  return pieces.filter(({ kind }) => kind === 'control').length < FEW.controls && characters < FEW.characters;
}
