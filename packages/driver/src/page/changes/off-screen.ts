/** What changes outside the screen of a page that is too large to compare whole. */
import { plain } from '../../lines/wording.ts';
import { roleOf } from '../dom/roles.ts';
import { closest, parentOf, shorten, squash } from '../dom/tree.ts';
import { isParked, isRendered } from '../dom/visibility.ts';
import { CLASS_NAMES, CLASS_SELECTORS } from '../dom/vocabulary.ts';
import { isListItem } from '../screen/layout.ts';
import { holdsTold } from '../screen/told.ts';
import { EVERYTHING, walk } from '../screen/walk.ts';
import { see, type Seen } from './changes.ts';

const MOST = { places: 30, elementsEach: 200 };
const STATE_ATTRIBUTE = /^(hidden|open|disabled|value|aria-(?!hidden|busy|describedby|activedescendant))/;

export class OffScreen {
  private readonly touched = new Set<Element>();
  private readonly dropped: string[] = [];

  constructor(private readonly before: Seen[]) {}

  note({ type, target, addedNodes, removedNodes, attributeName, oldValue }: MutationRecord): void {
    if (this.touched.size >= MOST.places) return;
    const touch = (node: Node): void => {
      const element = node instanceof Element ? node : parentOf(node);
      if (element && this.touched.size < MOST.places) this.touched.add(element);
    };
    if (type === 'attributes') {
      const revealed = CLASS_NAMES.hiding.test(oldValue ?? '');
      const announces = (target as Element).matches(
        `[role=alert],[role=status],[aria-live],${CLASS_SELECTORS.invalid}`,
      );
      if (revealed || announces || STATE_ATTRIBUTE.test(attributeName ?? '')) touch(target);
    } else if (type === 'characterData') touch(target);
    else if (addedNodes.length > 0) {
      // What is put back as it was is no change.
      const old = new Set([...removedNodes].map((node) => node.textContent));
      for (const node of addedNodes) if (!old.has(node.textContent) || !node.textContent) touch(node);
    } else if (this.dropped.length < MOST.places) {
      for (const node of removedNodes) {
        if (!(node instanceof Element) || node.isConnected || !holdsTold(node)) continue;
        const shown = this.before.some(({ pieces }) => pieces.some((piece) => piece.node && node.contains(piece.node)));
        if (!shown) this.dropped.push(squash(node.textContent.slice(0, 300)));
      }
    }
  }

  get removed(): string[] {
    const back = new Set([...this.touched].map((element) => squash(element.textContent.slice(0, 300))));
    return this.dropped.filter((text) => text && !back.has(text)).map((text) => plain(shorten(text, 120)));
  }

  /** The lines around what changed. */
  lines(onScreen: Seen[]): Seen[] {
    const small = (element: Element): boolean => element.getElementsByTagName('*').length <= MOST.elementsEach;
    const places = [...this.touched]
      .filter((element) => isRendered(element) && !isParked(element))
      .map((element) => {
        const control = closest(element, (each) => each.matches('a[href],button,label')) ?? element;
        const row = closest(control, (each) => /^(tr|li)$/.test(each.localName) && isListItem(each, roleOf(each)));
        return row && small(row) && !row.querySelector('li') ? row : control;
      });
    const shown = new Set(onScreen.flatMap(({ pieces }) => pieces.map((piece) => piece.node)));
    // Text inside a control that is on screen is in that control's name or value.
    const isSaid = (place: Element): boolean => closest(place, (each) => shown.has(each)) !== undefined;
    const roots = [...new Set(places)].filter(
      (place) =>
        small(place) &&
        !isSaid(place) &&
        !places.some((other) => other !== place && other.contains(place) && small(other)),
    );
    return see(
      walk(roots, { ...EVERYTHING, takes: (node) => !shown.has(node) }).filter(
        (line) => !line.frame || !shown.has(line.frame),
      ),
    );
  }
}
