/** What passes between the keeper and the view's script in a watched page. */
import type { Box, Picker, ShownQuestion } from './to-viewer.ts';

/** At the end of the view's address, it leaves out all but the writes that wait. */
export const APPROVALS_ONLY = '#approvals';

export const BINDING = 'toView';

export type FromPage =
  | { type: 'hello' }
  | { type: 'picker'; picker: Picker }
  | { type: 'cursor'; cursor: string }
  | { type: 'pickerGone' }
  | { type: 'focus'; box: Box }
  | { type: 'answer'; id: number; done: boolean; words: string };

export interface PageApi {
  isPicking(): boolean;
  /** Returns whether the field and the choice are still there. Without a value it only forgets the field. */
  pick(value: string | undefined): boolean;
  /** Returns whether the page's own paste handler consumed the text. */
  paste(text: string): boolean;
  showQuestion(question: ShownQuestion | undefined): void;
  stop(): void;
}
