import type { Layer } from '@szkrabok/overlay';
import { FOCUS_EVENTS, intercept } from '../intercept.ts';
import type { Link } from '../link.ts';

export interface FocusGuard {
  /** Runs `move`, and hides the resulting focus events from the page. */
  quietly(move: () => void): void;
  toPage(): void;
}

/** Keeps a page's focus trap from noticing the panels, and from taking the focus out of a comment. */
export function guardFocus(link: Link, layer: Layer, composer: { open: boolean; focus(): void }): FocusGuard {
  let moving = false;
  let retaking = false;

  function quietly(move: () => void): void {
    const before = moving;
    moving = true;
    move();
    moving = before;
  }

  intercept(link, FOCUS_EVENTS, (event) => {
    const stolen = composer.open && link.visible && !layer.yielding && link.controls.tool !== null;
    if (moving || stolen || layer.hasFocus || event.relatedTarget === layer.host) event.stopImmediatePropagation();
    if (moving || !stolen || retaking || event.type !== 'focusin') return;
    retaking = true;
    setTimeout(() => {
      retaking = false;
      if (composer.open) quietly(() => composer.focus());
    });
  });

  return {
    quietly,
    toPage() {
      if (!layer.hasFocus) return;
      quietly(() => {
        (layer.root.activeElement as HTMLElement).blur();
        focus();
      });
    },
  };
}
