import { setTimeout as sleep } from 'node:timers/promises';
import type { Call, Result } from '@szkrabok/driver';
import { closeToolbar } from '../store/conversation.ts';
import { isHosted } from '../store/hosting.ts';
import { storeOf } from './caller.ts';

export async function end(call: Call): Promise<Result> {
  const store = await storeOf(call);
  const wasOpen = (await store.read()).toolbar !== undefined;
  if (wasOpen) await store.update((state) => closeToolbar(state, 'agent'));
  // The host lets go of its lock once the toolbar has left the page.
  while ((await isHosted(store)) && !(await store.read()).toolbar) await sleep(25, undefined, { signal: call.signal });
  const { notes, outbox } = await store.read();
  const sentences = [
    wasOpen ? 'The toolbar is closed.' : 'The toolbar was not open.',
    notes.length > 0 && `${notes.length} unsent note(s) are kept for the next start.`,
    outbox.length > 0 && `${outbox.length} message(s) are not read yet: call wait.`,
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    data: { status: 'closed', unsent: notes.length, unread: outbox.length },
  };
}
