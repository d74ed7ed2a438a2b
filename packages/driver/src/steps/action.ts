/** Where on an element, in pixels from its top left corner. A missing coordinate is the middle. */
interface At {
  x?: number;
  y?: number;
}

export type Button = 'left' | 'right' | 'middle';
export type Direction = 'down' | 'up' | 'left' | 'right' | 'top' | 'bottom';
export type MouseMove = 'click' | 'dblclick' | 'move' | 'down' | 'up' | 'drag' | 'wheel';

/** The arguments of each kind of action. A package that has kinds of its own adds them to this interface. */
export interface Actions {
  goto: { url: string };
  /** One page back or forward in the tab's history. */
  traverse: { by: -1 | 1 };
  reload: object;
  close: object;
  wait: { text?: string; gone?: string | boolean; target?: string; url?: string; timeout?: number };
  click: { target: string; button?: Button; count?: number; modifiers?: string[] } & At;
  hover: { target: string };
  drag: { target: string; to: string } & At;
  scroll: { target?: string; direction?: Direction; amount?: number };
  mouse: { action?: MouseMove; x: number; y: number; button?: Button } & Partial<
    Record<'toX' | 'toY' | 'deltaX' | 'deltaY', number>
  >;
  press: { key: string; target?: string };
  type: { target?: string; text: string; submit?: boolean; insert?: boolean; literal?: boolean };
  select: { target: string; values: string[] };
  upload: { target: string; paths: string[] };
  dialog: { accept: boolean; text?: string };
}

/** What someone wants done in a tab, in their own words. It may hold a password, so mask it before showing it. */
export type Action<Kind extends keyof Actions = keyof Actions> = {
  [Each in Kind]: { kind: Each } & Actions[Each];
}[Kind];
