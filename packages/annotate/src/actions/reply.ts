import { SzkrabokError, type Call, type Result } from '@szkrabok/driver';
import { addLine, MAX_REPLY_CHARACTERS, newId } from '../store/conversation.ts';
import { storeOf } from '../store/store.ts';

export async function reply(call: Call, text: string | undefined): Promise<Result> {
  if (!text?.trim()) throw new SzkrabokError('usage', 'reply needs text: what to show in the page.');
  if (text.length > MAX_REPLY_CHARACTERS) {
    throw new SzkrabokError(
      'usage',
      `A reply holds ${MAX_REPLY_CHARACTERS} characters and this has ${text.length}. Shorten it.`,
    );
  }
  const store = await storeOf(call);
  if (!store.toolbar?.browser.isOpen) {
    throw new SzkrabokError('not_found', 'The toolbar is not open, so nobody would see the reply. Start it first.');
  }
  await store.update((state) => addLine(state, { id: newId(), from: 'agent', text }));
  return { text: 'Shown in the page.', data: { status: 'shown' } };
}
