/** A screen as data. The page produces it, and only wording.ts turns it into text. */

/** An element that a line mentions: a control, a region or a picture. */
export interface Item {
  role: string;
  name?: string;
  /** Its number in its document, if it can be a target. */
  id?: number;
  /** A client's name for that number. */
  ref?: string;
  states?: string[];
  /** A select's first options, and how many more it has. */
  options?: { labels: string[]; more: number };
  checked?: true | 'mixed';
  value?: string;
  /** It holds a password, which stays in the page. */
  hasSecret?: true;
  /** It is a region, whose content follows it. */
  opens?: true;
  /** The nodes that a line in a diagram joins. */
  ends?: [string, string];
}

/** Something that szkrabok says about the page. Like an item, it may lead to an element. */
export type Note = { id?: number; ref?: string } & (
  | { note: 'cell' | 'holder' | 'top' }
  | { note: 'heading'; level: number }
  | { note: 'picture'; width: number; height: number }
  | { note: 'moreAlike' | 'moreCharacters' | 'moreLines'; count: number }
  | { note: 'ticked'; count: number; checked: boolean }
  | { note: 'moved'; after: string | undefined }
  | { note: 'unreadFrame'; why: 'blocked' | 'failed' | 'loading' | 'busy' | 'unreadable' }
  | { note: 'asBefore'; first: string; last: string; cursor?: string; explains?: boolean }
);

/** `text` is the page's own, and is escaped when it is written. A bare string is written as it is. */
export type LinePart = { text: string } | Item | Note | string;

export interface Line {
  parts: LinePart[];
  /** How many frames are around it. */
  depth?: number;
  change?: 'added' | 'removed' | 'restyled';
  /** The id of an iframe, whose lines belong after this one. */
  frame?: number;
}

/** A sentence about elements, for an error or a reply's first line. Its parts bring their own spaces. */
export type Phrase = LinePart[];

export const phrase = (words: TemplateStringsArray, ...parts: (LinePart | Phrase)[]): Phrase =>
  words.flatMap((each, index) => [each, parts[index] ?? []].flat());

export const joinPhrases = (phrases: Phrase[], separator = ', '): Phrase =>
  phrases.flatMap((each, index) => (index > 0 ? [separator, ...each] : each));

export const isText = (part: LinePart): part is { text: string } => typeof part === 'object' && 'text' in part;

export const isItem = (part: LinePart | undefined): part is Item => typeof part === 'object' && 'role' in part;

/** An item that a client can target by its ref or by its name. */
export const isNamed = (part: LinePart | undefined): part is Item & { name: string } =>
  isItem(part) && part.name !== undefined && part.id !== undefined;

export const isFieldRole = (role: string): boolean =>
  /^(textbox|searchbox|combobox|spinbutton|slider|listbox|iframe)$/.test(role);
