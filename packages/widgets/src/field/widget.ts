import type { Place, Tab, TypedText } from '@szkrabok/driver';
import type { Entered, Entry } from './entry.ts';
import type { Field } from './page/fields.ts';

export interface Manner {
  /** Type at the caret, and keep the text. */
  insert?: boolean;
  /** Where the focus goes: out of the field, out and back if that disturbs nothing, or nowhere. */
  focus: 'leaves' | 'returns' | 'stays';
}

/** One kind of field. Each has a folder of its own, and a line in widgets.ts. */
export interface Widget {
  matches(field: Field): boolean;
  /** Left out, the field takes no text. */
  type?(tab: Tab, entry: Entry, text: TypedText, manner: Manner): Promise<Entered>;
  /** Left out, the field has no options. `orType` enters the value as text, where the options are only suggestions. */
  select?(tab: Tab, entry: Entry, values: string[], orType?: () => Promise<Entered>): Promise<Entered>;
  /** Gives it a form's value. Left out, the value is typed or selected. */
  set?(tab: Tab, place: Place, field: Field, value: string): Promise<Entered>;
  /** The tool to advise when text is typed into it. */
  instead?: string;
}
