import type { SharedBrowser } from '@szkrabok/driver';
import type { PersonRecorder } from './recorder.ts';

/** `onChange` is called whenever the spec may have changed. The recorder and its page script are loaded only now. */
export const startRecording = async (browser: SharedBrowser, onChange: () => void): Promise<PersonRecorder> =>
  new (await import('./recorder.ts')).PersonRecorder(browser, onChange);
