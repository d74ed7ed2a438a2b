import { ChatError } from '../format/error.ts';
import { excerpt } from '../format/text.ts';
import { lockFile } from './lock.ts';
import { chatByKey } from './projects.ts';
import type { Chat, Flight } from './schema.ts';
import type { Store } from './store.ts';

export function refuseInFlight({ ID, 'IN-FLIGHT': flight }: Chat): void {
  if (!flight) return;
  const advice = 'Get it with `szkrabok chat wait`, or give it up with `szkrabok chat wait --abandon`.';
  throw new ChatError('in_flight', `The chat "${ID}" awaits the answer to "${excerpt(flight.TEXT)}". ${advice}`);
}

/** Records a chat's in-flight prompt. The record is written before the page is touched, so it survives a kill at any moment. */
export class Guard {
  constructor(
    private readonly store: Store,
    private readonly chat: Chat,
  ) {}

  /** Runs `work` while no other process is sending to this chat. A killed process releases the lock. */
  async alone<Result>(patienceMs: number, work: (chat: Chat) => Promise<Result>): Promise<Result> {
    using lock = await lockFile(`${this.store.file}.senders/${this.chat.KEY}`, patienceMs);
    if (!lock)
      throw new ChatError(
        'in_flight',
        `Another process is sending to the chat "${this.chat.ID}". Run: szkrabok chat wait`,
      );
    return await work(chatByKey(await this.store.read(), this.chat));
  }

  begin(flight: Flight, url: string): Promise<void> {
    return this.change((chat) => {
      refuseInFlight(chat);
      chat['IN-FLIGHT'] = flight;
      if (chat.THREAD) chat.THREAD.URL = url;
    });
  }

  /** The site took the prompt, and shows it at `url`. */
  sent(flight: Flight, url: string): Promise<void> {
    return this.change((chat) => {
      if (chat['IN-FLIGHT']?.ID !== flight.ID) return;
      if (chat['IN-FLIGHT'].PHASE === 'sending')
        chat.MESSAGES.push({ ROLE: 'user', TEXT: flight.TEXT, AT: flight.AT, EXCHANGE: flight.ID });
      chat['IN-FLIGHT'].PHASE = 'sent';
      if (chat.THREAD) chat.THREAD.URL = url;
    });
  }

  /** Stores the answer and returns it. If another process stored one first, returns that one. */
  answered(flight: Flight, answer: { text: string; url: string; lastReply?: string }): Promise<string> {
    return this.change((chat) => {
      if (chat['IN-FLIGHT']?.ID !== flight.ID) return storedAnswer(chat, flight);
      chat.MESSAGES.push({ ROLE: 'assistant', TEXT: answer.text, AT: new Date().toISOString(), EXCHANGE: flight.ID });
      if (chat.THREAD) Object.assign(chat.THREAD, { URL: answer.url, LAST: answer.lastReply });
      delete chat['IN-FLIGHT'];
      return answer.text;
    });
  }

  release(flight: Flight): Promise<void> {
    return this.change((chat) => {
      if (chat['IN-FLIGHT']?.ID === flight.ID) delete chat['IN-FLIGHT'];
    });
  }

  private change<Result>(change: (chat: Chat) => Result): Promise<Result> {
    return this.store.update((state) => change(chatByKey(state, this.chat)));
  }
}

/** The answer to an exchange that another process has ended. */
export function storedAnswer(chat: Chat, flight: Flight): string {
  const answer = chat.MESSAGES.find(({ ROLE, EXCHANGE }) => ROLE === 'assistant' && EXCHANGE === flight.ID);
  if (answer) return answer.TEXT;
  throw new ChatError('cancelled', `Another process gave up "${excerpt(flight.TEXT)}". See: szkrabok chat show`);
}
