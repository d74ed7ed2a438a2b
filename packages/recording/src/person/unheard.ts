/** Which of a client's gestures the recorder's script cannot hear, since they are no real input. */
import type { Gesture } from '@szkrabok/driver';

const UNHEARD = new Set<Gesture['kind']>([
  ...(['select', 'paste', 'drop', 'selectText', 'scrollList', 'dropFocus', 'clickBeside', 'evaluate'] as const),
  ...(['store', 'clearStorage', 'setViewportSize', 'emulateMedia', 'offline'] as const),
  ...(['grant', 'locate', 'clearPermissions', 'omitted', 'remark'] as const),
]);

/** What a recording should get for the gesture. `heard` is the text that the script has just heard being entered. */
export function unheardAs(gesture: Gesture, heard: string | undefined): Gesture | undefined {
  if (gesture.kind === 'run')
    return { kind: 'omitted', text: "an agent's Playwright code, apart from its clicks and keys." };
  // Playwright types text, but sets a date, a colour or a slider by script.
  if (gesture.kind === 'fill')
    return typeof gesture.value === 'string' && gesture.value !== heard ? gesture : undefined;
  return UNHEARD.has(gesture.kind) ? gesture : undefined;
}
