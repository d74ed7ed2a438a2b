import { ChatError, codeOf } from '../format/error.ts';
import { findChat } from '../state/projects.ts';
import type { Chat } from '../state/schema.ts';
import { awaitAnswer, type Awaited } from './answer.ts';
import type { Context } from './context.ts';
import { keptTab } from './find-tab.ts';
import type { Report } from './host.ts';

/** Long enough to confirm that a finished answer has stopped changing. */
const PEEK_S = 6;

const KEEP_NOTHING: Awaited['guard'] = {
  sent: async () => undefined,
  release: async () => undefined,
  answered: async (_flight, { text }) => text,
};

/** The last complete answer: from the page if the pending answer has finished, else from the stored state. Changes nothing. */
export async function latest(context: Context): Promise<Report> {
  const chat = findChat(await context.store.read(), context.selection);
  const awaiting = chat['IN-FLIGHT'] !== undefined;
  const fresh = await peek(context, chat).catch((error: unknown) => {
    // Page errors are ignored here: the user is told to run `chat wait`, which reports them.
    if (codeOf(error) === undefined) throw error;
  });
  const answer = fresh ?? chat.MESSAGES.findLast(({ ROLE }) => ROLE === 'assistant')?.TEXT;
  const next = awaiting ? 'szkrabok chat wait' : 'szkrabok chat send --wait TEXT';
  if (answer === undefined) throw new ChatError('not_found', `The chat "${chat.ID}" has no answer yet. Run: ${next}`);
  const earlier = awaiting && fresh === undefined;
  if (earlier) context.host.note(`This answers an earlier prompt. For the one that is in flight, run: ${next}`);
  else if (awaiting) context.host.note(`To store this answer and free the chat, run: ${next}`);
  return { text: answer, data: { chat: chat.ID, answer, awaiting, earlier } };
}

async function peek(context: Context, chat: Chat): Promise<string | undefined> {
  const { THREAD: thread, 'IN-FLIGHT': flight } = chat;
  if (!thread || flight?.PHASE !== 'sent') return undefined;
  const browser = await context.browser(`chat-${chat.KEY}`, { profile: chat.PROFILE, start: false });
  const tab = await keptTab(browser, context.site(chat.SITE), chat);
  if (!tab || (await tab.look(flight)).busy) return undefined;
  return awaitAnswer({ tab, guard: KEEP_NOTHING, flight, thread }, PEEK_S, () => undefined);
}
