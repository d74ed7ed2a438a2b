/** A Playwright locator as data. The page works it out, and the recording package writes it as code. */

export type Query =
  /** `pattern` is the source of a regular expression for the name. */
  | { by: 'role'; role: string; name?: string; exact?: boolean; pattern?: string }
  /** `ownText` is one text node of an element that also holds other things, such as buttons. */
  | { by: 'text' | 'ownText' | 'label' | 'placeholder' | 'title' | 'altText' | 'testId'; text: string; exact?: boolean }
  | { by: 'css'; css: string }
  /** An ancestor of what the part before found. */
  | { by: 'parent'; levels: number };

/** One part of a locator, which looks inside what the part before it found. */
export interface Part {
  query: Query;
  /** What the element has to hold. */
  has?: Query[];
  /** A text node that the element itself has to have. */
  ownText?: string;
  visible?: boolean;
  /** Set only where nothing else tells the element from others. `value` is what its first field holds. */
  position?: { index: number; count: number; value?: string };
}

export interface Naming {
  parts: Part[];
  /** The row or card that the element is, or is in. */
  row?: Part[];
  /** What that row says, the most telling first. */
  rowTexts?: string[];
  /** The heading of the column that each of those is in. */
  rowColumns?: (string | undefined)[];
  checked?: boolean;
  /** What a click on it chooses, if it is an option, a radio button or a checkbox. */
  choice?: string;
  /** Playwright was asked, and found the element neither by these parts nor by any others. */
  unconfirmed?: boolean;
}

/** A name that finds an element again on another run. It has no parts if Playwright cannot reach the element. */
export interface LastingName extends Naming {
  /** The iframes that lead to its document, from the outermost. */
  frames: Part[][];
}

export const UNNAMED: LastingName = { frames: [], parts: [] };
