/** What the recorder's script in a document tells the keeper. */
import type { Naming } from '../locator-parts.ts';
import type { Point } from '../spots.ts';
import type { Telling } from '../telling.ts';

export const BINDING = 'szkrabokRecord';

/** An element that was acted on. `naming` is missing where Playwright cannot reach it. */
export interface Spot {
  naming?: Naming;
  /** From the element's corner, where the place on it matters. */
  position?: Point;
}

export type Deed =
  /** `intoField` is a click that only puts the caret in a text field. */
  | ({ type: 'click'; button: number; modifiers: string[]; hovered: Naming[]; intoField: boolean } & Spot)
  /** The last two clicks were one double click. */
  | { type: 'double' }
  | ({ type: 'check'; checked: boolean; hovered: Naming[] } & Spot)
  | { type: 'drag'; from: Spot; to: Spot }
  /** `inBoxes` is a code that is spread over several inputs, of which the spot is the first. */
  | ({ type: 'fill'; value: string; secret?: 'password' | 'code'; names: string[]; inBoxes: boolean } & Spot)
  | ({ type: 'select'; labels: string[] } & Spot)
  | ({ type: 'files'; names: string[]; byChooser: boolean } & Spot)
  /** With no `on`, the key goes to whatever has the focus. */
  | { type: 'press'; key: string; on?: Spot }
  /** Text for an editor or a terminal, which has no value to set. */
  | { type: 'type'; text: string }
  | ({ type: 'paste'; text: string } & Spot);

export type Message =
  | Deed
  | { type: 'hello'; top: boolean }
  /** The person has begun something new, so what the page does from now on is no effect of the last deed. */
  | { type: 'began' }
  | { type: 'told'; serial: number; telling: Telling }
  /** A script of the page has gone back or forward. */
  | { type: 'traversed' };
