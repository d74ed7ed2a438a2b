import type { Session } from '../browser/session.ts';
import type { Recording } from './recording.ts';

/** `onChange` is called whenever the spec may have changed. The recorder and its page script are loaded only now. */
export const startRecording = async (session: Session, onChange: () => void): Promise<Recording> =>
  new (await import('./recording.ts')).Recording(session, onChange);
