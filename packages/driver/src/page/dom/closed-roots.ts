/** Elements that may hide a closed shadow root. Only the protocol can tell, so the driver is asked about each. */
import { idOf } from './identity.ts';

const PLAIN_HOSTS = new Set('div span section aside article main nav header footer p'.split(' '));
const MOST_AT_ONCE = 200;

/** Whether the elements of each custom tag hide a closed root. The first such element is taken to stand for all. */
const customTags = new Map<string, boolean>();
/** The size of each element when it was asked about. A root that comes later changes it. */
const askedAt = new WeakMap<Element, string>();
const possibleHosts = new Set<Element>();

const hasPseudoContent = (element: Element): boolean =>
  ['::before', '::after'].some((pseudo) => getComputedStyle(element, pseudo).content !== 'none');

/** It is empty, and either takes room that no style explains, or stands where a widget that floats would be put. */
function looksHollow(element: HTMLElement): boolean {
  if (element.firstElementChild || /\S/.test(element.textContent)) return false;
  if (element.parentNode === document.body || element.parentNode === document.documentElement) return true;
  if (element.offsetWidth === 0 || element.offsetHeight === 0) return false;
  return String(element.computedStyleMap().get('height')) === 'auto' && !hasPseudoContent(element);
}

/** `hit` says that the element took a point outside its own box, which only hidden content can explain. */
export function notePossibleHost(element: Element, hit = false): void {
  if (possibleHosts.size >= MOST_AT_ONCE || element.shadowRoot || !(element instanceof HTMLElement)) return;
  const { localName } = element;
  const custom = localName.includes('-');
  if (!custom && !PLAIN_HOSTS.has(localName)) return;
  const byTag = custom && customTags.get(localName) !== false && element.matches(':defined');
  if (!byTag && !hit && !looksHollow(element)) return;
  const size = `${element.offsetWidth} ${element.offsetHeight} ${hit}`;
  if (askedAt.get(element) === size) return;
  askedAt.set(element, size);
  if (byTag && !customTags.has(localName)) customTags.set(localName, false);
  possibleHosts.add(element);
}

export function takePossibleHosts(): number[] {
  const ids = [...possibleHosts].map(idOf);
  possibleHosts.clear();
  return ids;
}

/** Makes each root its host's `shadowRoot`. Every world has its own object for an element, so the page sees nothing of it. */
export function openRoots(...roots: ShadowRoot[]): void {
  for (const root of roots) {
    Reflect.defineProperty(root.host, 'shadowRoot', { value: root });
    if (root.host.localName.includes('-')) customTags.set(root.host.localName, true);
  }
}
