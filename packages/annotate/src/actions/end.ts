import type { Call, Result } from '@szkrabok/driver';
import { storeOf } from '../store/store.ts';
import { hostIn } from '../toolbar/host.ts';

export async function end(call: Call): Promise<Result> {
  const store = await storeOf(call);
  const { toolbar } = store;
  if (toolbar) {
    await store.closeToolbar('agent');
    await hostIn(toolbar.browser, store).sync();
  }
  const { notes, outbox } = await store.read();
  const sentences = [
    toolbar ? 'The toolbar is closed.' : 'The toolbar was not open.',
    notes.length > 0 && `${notes.length} unsent note(s) are kept for the next start.`,
    outbox.length > 0 && `${outbox.length} message(s) are not read yet: call wait.`,
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    data: { status: 'closed', unsent: notes.length, unread: outbox.length },
  };
}
