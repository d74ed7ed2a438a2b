/** What the history and the writer of specs both need to know of a gesture. */
import type { Gesture } from '@szkrabok/driver';

const COMMITTING = new Set<Gesture['kind']>([
  ...(['click', 'dblclick', 'drag', 'check', 'uncheck', 'press'] as const),
  ...(['select', 'attach', 'drop', 'blur', 'dropFocus', 'clickBeside'] as const),
]);

/** Whether a person would look at what came of it. Typing and hovering only lead up to such a gesture. */
export function commits(gesture: Gesture): boolean {
  if (gesture.kind === 'mouse') return ['click', 'dblclick', 'up'].includes(gesture.method);
  return gesture.kind === 'typeCode' ? gesture.tabs : COMMITTING.has(gesture.kind);
}

/** Whether it answers a prompt that the gesture before it opened. A spec has to set that answer up first. */
export const answersPrompt = (gesture: Gesture): boolean =>
  gesture.kind === 'dialog' ||
  (gesture.kind === 'attach' && !gesture.on) ||
  ('answersPrompt' in gesture && gesture.answersPrompt === true);
