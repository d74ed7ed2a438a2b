import { h, restoreHandlers, styleSheet } from './dom.ts';
import css from './layer.css';
import { elementAt, lineage } from './tree.ts';
import { HOST_TAG } from './host-tag.ts';

/** The topmost modal dialog or full-screen element, found by hit-testing its backdrop in a corner of the viewport. */
function topModal(): Element | undefined {
  return [...lineage(elementAt(0, 0))].find((element) => element.matches(':modal'));
}

/** Whether this script is running in a frame that `Layer.addFrame` made. */
export function isLayerFrame(): boolean {
  return (frameElement?.getRootNode() as Partial<ShadowRoot> | undefined)?.host?.localName === HOST_TAG;
}

/** The one element that a feature adds to a document. All that it shows is in a closed shadow root. */
export class Layer {
  // Made in a document without scripts: a page that defined this tag could reach the root through its ElementInternals.
  readonly host = document.implementation.createHTMLDocument().createElement(HOST_TAG);
  readonly root = this.host.attachShadow({ mode: 'closed' });
  readonly drawing = h('div');
  readonly #onPlaced: (() => void)[] = [];

  /** `styles` is extra CSS for the layer's content. */
  constructor(styles = '') {
    document.adoptNode(this.host);
    this.host.popover = 'manual';
    this.root.adoptedStyleSheets = [styleSheet(css + styles)];
    this.root.append(this.drawing);
  }

  /** Set by the driver while an agent acts, so that the layer is never in its way. */
  get yielding(): boolean {
    return this.host.hasAttribute('data-yield');
  }

  get hasFocus(): boolean {
    return this.root.activeElement !== null;
  }

  /** Everything outside a modal dialog is inert, even in the top layer, so the host moves into it and back out. */
  place(wanted: boolean): void {
    if (!wanted || !document.body) return this.host.remove();
    const parent = topModal() ?? document.documentElement;
    const moved = this.host.parentNode !== parent;
    if (moved) parent.append(this.host);
    if (!this.host.matches(':popover-open')) this.host.showPopover();
    // Libraries with custom modals mark the modal's siblings as inert, including this host.
    if (this.host.inert) this.host.inert = false;
    if (moved) for (const listener of this.#onPlaced) listener();
  }

  /** Goes above a popover that the page opened later. */
  raise(): void {
    if (this.hasFocus || !this.host.matches(':popover-open')) return;
    this.host.hidePopover();
    this.host.showPopover();
  }

  /** Adds an iframe that shows `content`. Call it before the layer is placed. */
  addFrame(label: string, styles: string, content: HTMLElement): HTMLIFrameElement {
    // CDP reports the id as the frame's name. With a real name, the page could get the frame from `window.open`.
    const frame = this.root.appendChild(h('iframe', { id: HOST_TAG, ariaLabel: label }));
    // A frame gets a new document whenever it is moved.
    this.onPlaced(() => {
      const view = frame.contentWindow as Window;
      view.document.adoptedStyleSheets = [styleSheet(styles, view)];
      view.document.body.append(content);
      restoreHandlers(content);
    });
    return frame;
  }

  onPlaced(listener: () => void): void {
    this.#onPlaced.push(listener);
  }

  /** Transparent, not hidden, so that a field keeps the focus. Resolves once that is painted. */
  async conceal(concealed: boolean): Promise<void> {
    this.host.toggleAttribute('data-concealed', concealed);
    if (!this.host.isConnected) return;
    await new Promise((resolve) => {
      requestAnimationFrame(() => requestAnimationFrame(resolve));
      // A frame that is out of sight gets no animation frames.
      setTimeout(resolve, 200);
    });
  }
}
