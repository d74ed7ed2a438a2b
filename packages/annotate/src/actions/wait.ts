import type { Call, Result, Session } from '@szkrabok/driver';
import { report } from '../report/report.ts';
import { closeToolbar, mayTake } from '../store/conversation.ts';
import type { Message } from '../store/format.ts';
import { browserIdOf, isHosted } from '../store/hosting.ts';
import type { Store } from '../store/store.ts';
import { clientOf, storeOf } from './caller.ts';
import { Listener } from './listener.ts';
import { noWindow, showToolbar } from './start.ts';

// How long the toolbar may be without a host while it passes from one process to another.
const HANDOVER_MS = 3000;

const CANCELLED: Result = {
  text: 'The user cancelled: they closed the toolbar. Any unsent notes are kept for the next start.',
  data: { status: 'cancelled' },
};
const CLOSED: Result = {
  text: 'The toolbar is not open, and no message is waiting. Call start to open it.',
  data: { status: 'closed' },
};

/** The message leaves the outbox last of all, so a call that fails or is cancelled on the way loses nothing. */
async function deliver(call: Call, store: Store, message: Message): Promise<Result | undefined> {
  const session = message.notes.length > 0 ? await call.session() : undefined;
  const result = await report(call, session, store, message);
  return store.update((state) => {
    call.signal.throwIfAborted();
    const isOurs = state.outbox[0]?.id === message.id;
    if (isOurs) state.outbox.shift();
    return isOurs ? result : undefined;
  });
}

/** For the client that asked: brings the toolbar back after the browser crashed or changed hands. */
function keeper(call: Call, store: Store): (browser: string) => Promise<Session | undefined> {
  let session: Session | undefined;
  let ended: 'closed' | 'lost' | undefined;
  return async (browser) => {
    if (ended === 'closed') return void (await store.update((state) => closeToolbar(state, 'person')));
    if (!session || ended === 'lost') {
      ended = undefined;
      session = await call.session();
      void session.closed.then((how) => (ended = how));
    }
    if (browser !== browserIdOf(session)) await showToolbar(call, store, await call.tab());
    return session;
  };
}

export async function wait(call: Call, seconds: number): Promise<Result> {
  const deadline = Date.now() + seconds * 1000;
  const [store, client] = [await storeOf(call), clientOf(call)];
  const keepToolbar = keeper(call, store);
  const listener = new Listener(store, client);
  let hostedAt = Date.now();
  try {
    for (;;) {
      call.signal.throwIfAborted();
      const state = await store.read();
      const [message] = mayTake(state, client) ? state.outbox : [];
      if (message) {
        const result = await deliver(call, store, message);
        if (result) return result;
        continue;
      }
      if (!state.toolbar) return state.cancelled ? CANCELLED : CLOSED;
      const session = state.toolbar.asker === client ? await keepToolbar(state.toolbar.browser) : undefined;
      if (session || (await isHosted(store))) hostedAt = Date.now();
      if (Date.now() - hostedAt > HANDOVER_MS) return CLOSED;
      if (Date.now() >= deadline) {
        const progress = `Still waiting after ${seconds} s, with ${state.notes.length} note(s) not sent yet.`;
        const next = (session && noWindow(session)) ?? 'Nothing is lost: call wait again.';
        return { text: `${progress} ${next}`, data: { status: 'waiting', unsent: state.notes.length } };
      }
      await listener.pause(deadline - Date.now());
    }
  } finally {
    await listener.close();
  }
}
