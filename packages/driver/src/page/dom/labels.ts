import { perLook } from './per-look.ts';

const labelsIn = perLook((root: Node) =>
  Map.groupBy((root as ParentNode).querySelectorAll('label'), (label) => label.control),
);

/**
 * Chromium searches the whole document for each field's `labels`, so naming the checkboxes of a long table takes the square
 * of its length. This gives the walker's own world, and the library that computes names there, one search for all of them.
 */
export function indexLabels(): void {
  for (const { prototype } of [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, HTMLButtonElement]) {
    Reflect.defineProperty(prototype, 'labels', {
      get(this: HTMLElement) {
        return labelsIn(this.getRootNode()).get(this) ?? [];
      },
    });
  }
}
