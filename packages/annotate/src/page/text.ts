import { lineage } from '@szkrabok/overlay';
import type { Target } from '../store/format.ts';

const AROUND = 80;

export function shorten(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > length ? `${line.slice(0, length - 1).toWellFormed()}…` : line;
}

export function textOf(element: Element): string {
  const text = element instanceof HTMLElement ? element.innerText : element.textContent;
  return shorten(text ?? '', Infinity);
}

/** The text of the nearest ancestor that has more text than the element, trimmed to the part around the element. */
export function nearbyText(element: Element): string {
  const own = textOf(element);
  for (const ancestor of lineage(element)) {
    const text = textOf(ancestor);
    if (text.length <= own.length) continue;
    const start = Math.max(0, text.indexOf(own) - AROUND);
    return (start > 0 ? '…' : '') + shorten(text.slice(start).toWellFormed(), 2 * AROUND + Math.min(own.length, 40));
  }
  return '';
}

/** Identifies an element by its tag and text, plus the nearby text if another element has the same tag and text. */
export function fingerprintOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const hasTwin = [...root.querySelectorAll(CSS.escape(element.localName))].some(
    (other) => other !== element && other.textContent === element.textContent,
  );
  return [element.localName, shorten(textOf(element), 80), hasTwin ? nearbyText(element) : ''].join('|');
}

export const isWholePage = (tag: string): boolean => tag === 'html' || tag === 'body';

/** A positional or bare-tag selector can match another element after the page changes, so it needs a full fingerprint match. */
export function isSameElement(fingerprint: string, target: Target): boolean {
  const isAnonymous = /:nth-|(^| )[\w-]+$/.test(target.selector) && !isWholePage(target.tag);
  return isAnonymous ? fingerprint === target.fingerprint : fingerprint.startsWith(`${target.tag}|`);
}
