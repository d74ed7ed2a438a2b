import { hasCode } from '../base/errors.ts';
import type { Tab } from '../client/tab.ts';
import type { Gesture } from '../steps/step.ts';

/** Records the gesture once its input has gone through. Input that opens a dialog or closes the tab throws, but is recorded too. */
export async function recorded(tab: Tab, gesture: Gesture, input: Promise<unknown>): Promise<void> {
  try {
    await input;
  } catch (error) {
    if (hasCode(error, 'dialog_open', 'tab_closed')) tab.record(gesture);
    throw error;
  }
  tab.record(gesture);
}
