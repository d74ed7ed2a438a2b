export type { Answer, Asking, Question } from './guard/question.ts';
export { guardWrites } from './guard/extension.ts';
export type { Entry } from './journal/entry.ts';
export { deleteJournal, journalOf } from './journal/journal.ts';
export { authorOf, outcomeOf } from './journal/wording.ts';
