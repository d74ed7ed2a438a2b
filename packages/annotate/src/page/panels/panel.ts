import { h, type Layer } from '@szkrabok/overlay';
import { clamp } from '../boxes.ts';
import { swallow } from '../intercept.ts';
import { signalFor } from '../keys.ts';
import type { Link } from '../link.ts';
import chatCss from './chat.css';
import { icon, type IconName } from './icons.ts';
import css from './panel.css';

export const MARGIN = 8;

export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return h('button', { className: 'icon', ariaLabel: label, title: label, onclick }, icon(name));
}

/** A field in which Enter submits and Shift+Enter breaks the line. */
export function textField(label: string, submit: () => void): HTMLTextAreaElement {
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit();
  };
  return h('textarea', { ariaLabel: label, dir: 'auto', onkeydown });
}

/**
 * A floating card in its own iframe. A closed shadow root is not enough: the page would still receive
 * key events, and could read and write the fields through `getSelection`, `find` and `execCommand`.
 */
export class Panel {
  readonly frame: HTMLIFrameElement;
  readonly #content: HTMLElement;

  constructor(link: Link, layer: Layer, title: string, content: HTMLElement) {
    this.#content = content;
    this.frame = layer.addFrame(title, css + chatCss, content);
    this.open = false;
    layer.onPlaced(() => this.frame.contentWindow?.addEventListener('keydown', onKey, { capture: true }));

    function onKey(event: KeyboardEvent): void {
      const signal = signalFor(event, (event.target as Element).matches('textarea, select') ? 'field' : 'button');
      if (!signal) return;
      swallow(event);
      link.say(signal);
    }
  }

  get open(): boolean {
    return !this.frame.hidden;
  }

  set open(open: boolean) {
    this.frame.hidden = !open;
  }

  /** Sizes the frame to its content, and keeps it inside the viewport. */
  place(position: (size: { width: number; height: number }) => { x: number; y: number }): void {
    const { clientWidth, clientHeight } = (this.frame.getRootNode() as ShadowRoot).host;
    this.#content.style.setProperty('--room-width', `${clientWidth - 2 * MARGIN}px`);
    this.#content.style.setProperty('--room-height', `${clientHeight - 2 * MARGIN}px`);
    const { offsetWidth: width, offsetHeight: height } = this.#content;
    const { x, y } = position({ width, height });
    Object.assign(this.frame.style, {
      width: `${width}px`,
      height: `${height}px`,
      left: `${Math.round(clamp(x, MARGIN, clientWidth - width - MARGIN))}px`,
      top: `${Math.round(clamp(y, MARGIN, clientHeight - height - MARGIN))}px`,
    });
  }
}
