/** What the recorder's script in a document tells the keeper. */
import type { Naming, Part, Point } from '@szkrabok/driver/page';
import type { Evidence } from '../evidence.ts';

export const BINDING = 'szkrabokRecord';

/** An element that was acted on. `naming` is missing where Playwright cannot reach it. */
export interface InputSpot {
  naming?: Naming;
  /** From the element's corner, where the place on it matters. */
  position?: Point;
}

export type PersonInput =
  /** `intoField` is a click that only puts the caret in a text field. */
  | ({ type: 'click'; button: number; modifiers: string[]; hovered: Naming[]; intoField: boolean } & InputSpot)
  /** A click on nothing in particular, which closed a menu. */
  | { type: 'outside' }
  /** The last two clicks were one double click. */
  | { type: 'double' }
  | ({ type: 'check'; checked: boolean; hovered: Naming[] } & InputSpot)
  | { type: 'drag'; from: InputSpot; to: InputSpot }
  /** `inBoxes` is a code that is spread over several inputs, of which the spot is the first. */
  | ({ type: 'fill'; value: string; secret?: 'password' | 'code'; names: string[]; inBoxes: boolean } & InputSpot)
  | ({ type: 'select'; labels: string[] } & InputSpot)
  | ({ type: 'files'; names: string[]; byChooser: boolean } & InputSpot)
  /** With no `on`, the key goes to whatever has the focus. */
  | { type: 'press'; key: string; on?: InputSpot }
  /** Text for an editor or a terminal, which has no value to set. */
  | { type: 'type'; text: string }
  | ({ type: 'paste'; text: string } & InputSpot);

export type Message =
  | PersonInput
  /** An element has been named, in the document at `url`. `number` stands for the element. */
  | { type: 'named'; number: number; parts: Part[]; url: string }
  | { type: 'hello'; top: boolean }
  /** The person has begun something new, so what the page does from now on is no effect of the last input. */
  | { type: 'began' }
  | { type: 'told'; serial: number; evidence: Evidence }
  /** A script of the page has gone back or forward. */
  | { type: 'traversed' };
