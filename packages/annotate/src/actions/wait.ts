import { once } from 'node:events';
import type { Call, Result } from '@szkrabok/driver';
import { report } from '../report/report.ts';
import type { Message } from '../store/format.ts';
import { type Store, storeOf, type Toolbar } from '../store/store.ts';
import { noWindow, showToolbar, viewAddress } from './start.ts';

/** Polling is needed: no store event fires when the browser closes or another build's keeper stores a message. */
const RECHECK_MS = 1000;

const CANCELLED: Result = {
  text: 'The user cancelled: they closed the toolbar. Any unsent notes are kept for the next start.',
  data: { status: 'cancelled' },
};
const CLOSED: Result = {
  text: 'The toolbar is not open, and no message is waiting. Call start to open it.',
  data: { status: 'closed' },
};

/** Removes the message from the outbox last, so that a failed or cancelled call loses nothing. */
async function deliver(call: Call, store: Store, message: Message): Promise<Result | undefined> {
  const browser = message.notes.length > 0 ? await call.browser() : undefined;
  const result = await report(call, browser, store, message);
  return store.update((state) => {
    call.signal.throwIfAborted();
    const isOurs = state.outbox[0]?.id === message.id;
    if (!isOurs) return undefined;
    state.outbox.shift();
    const line = state.chat.find(({ id }) => id === message.id);
    if (line && store.waiting.get(call)) line.printed = true;
    return result;
  });
}

/** Reopens the toolbar if its browser crashed. If the browser was closed on purpose, cancels the toolbar instead. */
async function restoreToolbar(call: Call, store: Store, { browser }: Toolbar): Promise<void> {
  if ((await browser.closed) === 'closed') await store.closeToolbar('person');
  else await showToolbar(call, store, await call.tab());
}

async function waitForMessage(call: Call, store: Store, seconds: number): Promise<Result> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    call.signal.throwIfAborted();
    const pause = AbortSignal.timeout(Math.ceil(Math.max(0, Math.min(RECHECK_MS, deadline - Date.now()))));
    // Subscribe before reading, so that no change is missed. `once` rejects when the pause is over.
    const changed = once(store, 'change', { signal: pause }).catch(() => undefined);
    const { toolbar } = store;
    const state = await store.read();
    const isAsker = toolbar?.asker === call.client;
    // The client that opened the toolbar gets the message if it is waiting. Otherwise any client may take it.
    const [message] = isAsker || !store.isAskerWaiting ? state.outbox : [];
    if (message) {
      const result = await deliver(call, store, message);
      if (result) return result;
      continue;
    }
    if (!toolbar) return state.cancelled ? CANCELLED : CLOSED;
    if (!toolbar.browser.isOpen && isAsker) {
      await restoreToolbar(call, store, toolbar);
      continue;
    }
    if (!toolbar.browser.isOpen && !store.isAskerWaiting) return CLOSED;
    if (Date.now() >= deadline) {
      const progress = `Still waiting after ${seconds} s, with ${state.notes.length} note(s) not sent yet.`;
      const where = isAsker ? noWindow(call, await viewAddress(call, toolbar.browser)) : undefined;
      const next = ['Nothing is lost: call wait again.', where].filter(Boolean).join('\n');
      return { text: `${progress} ${next}`, data: { status: 'waiting', unsent: state.notes.length } };
    }
    await changed;
  }
}

export async function wait(call: Call, seconds: number, printed: boolean): Promise<Result> {
  const store = await storeOf(call);
  const stopWaiting = (): void => void (store.waiting.delete(call) && store.emit('change'));
  store.waiting.set(call, printed);
  store.emit('change');
  call.signal.addEventListener('abort', stopWaiting);
  return waitForMessage(call, store, seconds).finally(stopWaiting);
}
