/** Changes that a person would see and a snapshot would not: a tick, a colour, a chart. */
import { isItem, type Item, type Phrase, phrase } from '../../lines/line.ts';
import { quote } from '../../lines/wording.ts';
import { label } from '../controls/describe.ts';
import { closest, parentOf } from '../dom/tree.ts';
import { isInView } from '../dom/visibility.ts';
import { CLASS_NAMES } from '../dom/vocabulary.ts';
import { OVERLAY } from '../shared-names.ts';

const FOLLOWED = 60;
const TOLD = 3;
const CANVASES = 4;
const THUMBNAIL = 48;
const DRAWING_ATTRIBUTE =
  /^(class|style|src|srcset|href|hidden|data-state|d|points|transform|fill|stroke|c?[xy][12]?|r|width|height)$/;

/** A digest of the canvas's picture, or undefined if it cannot be read: it is tainted, or WebGL has dropped it. */
function digestOf(canvas: HTMLCanvasElement): string | undefined {
  try {
    const context = new OffscreenCanvas(THUMBNAIL, THUMBNAIL).getContext('2d', { willReadFrequently: true });
    if (!context) return undefined;
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, THUMBNAIL, THUMBNAIL);
    const { data } = context.getImageData(0, 0, THUMBNAIL, THUMBNAIL);
    return data.some(Boolean) ? data.join() : undefined;
  } catch {
    // Tainted by an image from another origin, or of no size.
    return undefined;
  }
}

const canvasesInView = (): HTMLCanvasElement[] =>
  [...document.getElementsByTagName('canvas')].filter(isInView).slice(0, CANVASES);

/** The control that a change belongs to, or else the element itself. */
function nameFor(element: Element): Item | string {
  const named =
    closest(element, (each) => each.matches('a,button,label,li,svg:not(a *,button *,li *),[role]')) ?? element;
  const near = named.getElementsByTagName('*').length <= 30 || named.localName === 'svg' ? named : element;
  return near === document.body || near === document.documentElement ? 'the page' : label(near);
}

function classChange(element: Element, old: string): string | undefined {
  const before = old.split(/\s+/).filter(Boolean);
  const meaningful = (names: string[]): string =>
    names
      .filter((name) => !CLASS_NAMES.passingState.test(name))
      .join(' ')
      .slice(0, 60);
  const gained = meaningful([...element.classList].filter((name) => !before.includes(name)));
  const lost = meaningful(before.filter((name) => !element.classList.contains(name)));
  if (gained) return `got the class ${quote(gained)}`;
  return lost ? `lost the class ${quote(lost)}` : undefined;
}

export class Appearance {
  private readonly attributes = new Map<Element, Map<string, string>>();
  /** Elements with no text that came or went, and what held them. */
  private readonly children = new Map<Element, { parent: Element; came: boolean }>();
  private readonly pictures = new Map(canvasesInView().map((canvas) => [canvas, digestOf(canvas)]));

  note({ target, attributeName, oldValue, addedNodes, removedNodes }: MutationRecord): void {
    if (!(target instanceof Element) || target.localName === OVERLAY) return;
    if (attributeName && DRAWING_ATTRIBUTE.test(attributeName) && this.attributes.size < FOLLOWED) {
      const first = this.attributes.get(target) ?? new Map<string, string>();
      if (!first.has(attributeName)) this.attributes.set(target, first.set(attributeName, oldValue ?? ''));
    }
    if (this.children.size >= FOLLOWED) return;
    for (const node of addedNodes) if (node instanceof Element) this.children.set(node, { parent: target, came: true });
    for (const node of removedNodes) {
      const isPicture = node instanceof Element && node.matches('svg,svg *,img,canvas,i,:has(svg,img,canvas)');
      if (node instanceof Element && !this.children.delete(node) && isPicture)
        this.children.set(node, { parent: target, came: false });
    }
  }

  /** What looks different now, in a few words each. */
  changes(): Phrase[] {
    const told = new Map<unknown, Phrase>();
    const tell = (element: Element, what: string | undefined): void => {
      if (!what || told.size >= TOLD) return;
      const name = nameFor(element);
      const key = isItem(name) ? name.id : name;
      if (!told.has(key)) told.set(key, phrase`${name} ${what}`);
    };
    for (const canvas of canvasesInView())
      if (digestOf(canvas) !== this.pictures.get(canvas)) tell(canvas, 'was redrawn');
    for (const [child, { parent, came }] of this.children) {
      if (isInView(came ? child : parent) && (came || !child.isConnected))
        tell(parent, `${came ? 'got' : 'lost'} a <${child.localName}>`);
    }
    for (const [element, first] of this.attributes) {
      // What has just been hidden is told by the place where it was.
      const place = isInView(element) ? element : first.has('hidden') || first.has('style') ? parentOf(element) : null;
      if (!place || !isInView(place)) continue;
      for (const [name, old] of first) {
        if ((element.getAttribute(name) ?? '') === old && name !== 'hidden') continue;
        tell(place, name === 'class' ? classChange(element, old) : 'looks different');
      }
    }
    return [...told.values()];
  }

  /** Whether a canvas is on screen whose picture only a screenshot can show. */
  get isPartlyBlind(): boolean {
    return canvasesInView().some((canvas) => digestOf(canvas) === undefined);
  }
}
