import { ChatError } from '../format/error.ts';
import { excerpt } from '../format/text.ts';
import { Guard, refuseInFlight, storedAnswer } from '../state/guard.ts';
import { chatByKey, findChat } from '../state/projects.ts';
import type { Chat, Flight } from '../state/schema.ts';
import { awaitAnswer } from './answer.ts';
import type { Context } from './context.ts';
import { deliver, noInput, reaction } from './deliver.ts';
import { wasTaken } from './exchange.ts';
import { threadTab } from './find-tab.ts';
import type { Report } from './host.ts';
import type { SiteTab } from './site-tab.ts';

const MAX_PROMPT_LENGTH = 1_000_000;

export async function send(
  context: Context,
  typed: string,
  options: { wait?: boolean; timeout: number },
): Promise<Report> {
  const text = typed
    .replace(/\r\n?/g, '\n')
    .replace(/^\s*\n/, '')
    .trimEnd();
  if (text === '') throw new ChatError('usage', 'The prompt is empty. Give it as an argument, or on stdin.');
  if (text.length > MAX_PROMPT_LENGTH)
    throw new ChatError(
      'usage',
      `The prompt has ${text.length} characters, and the limit is ${MAX_PROMPT_LENGTH}. Send it in parts.`,
    );
  const chat = findChat(await context.store.read(), context.selection);
  refuseInFlight(chat);
  if (isDryRun(context.host.env)) return dryRun(context, chat, text);

  const guard = new Guard(context.store, chat);
  const { tab, flight } = await guard.alone(0, async (chat) => {
    refuseInFlight(chat);
    const tab = await threadTab(context, chat);
    return { tab, flight: await deliver(tab, guard, text) };
  });
  if (!options.wait) return { text: `Sent to ${chat.ID}.`, data: { chat: chat.ID, sent: true } };
  context.host.note(`Sent to ${chat.ID}. Waiting for the answer.`);
  return answer(context, chat, { tab, guard, flight }, options.timeout);
}

export async function wait(context: Context, options: { abandon?: boolean; timeout: number }): Promise<Report> {
  const first = findChat(await context.store.read(), context.selection);
  const guard = new Guard(context.store, first);
  const found = await guard.alone(options.timeout * 1000, async (chat) => {
    const flight = chat['IN-FLIGHT'];
    if (options.abandon) return abandon(guard, chat);
    if (!flight && first['IN-FLIGHT']) return answerReport(chat, storedAnswer(chat, first['IN-FLIGHT']));
    if (!flight)
      throw new ChatError(
        'not_found',
        `No prompt awaits an answer in "${chat.ID}". For the last answer: szkrabok chat latest`,
      );
    const tab = await threadTab(context, chat);
    await settle(tab, guard, flight);
    return { tab, guard, flight };
  });
  return 'flight' in found ? answer(context, first, found, options.timeout) : found;
}

/** Finds out from the page whether the site has the prompt, and never sends it. */
async function settle(tab: SiteTab, guard: Guard, flight: Flight): Promise<void> {
  if (flight.PHASE === 'sent' && (await tab.look(flight)).remembers) return;
  const sight = await reaction(tab, flight);
  if (wasTaken(sight, flight)) return guard.sent(flight, sight.url);
  // With no input this may be a login page, which cannot show whether the prompt was sent.
  if (sight.inputs === 0) throw noInput(sight, tab);
  await guard.release(flight);
  const prompt = `"${excerpt(flight.TEXT)}"`;
  const error = sight.remembers
    ? new ChatError('not_sent', `The site never took ${prompt}. The chat is free: send it again.`)
    : new ChatError(
        'lost',
        `The page was loaded anew, and shows neither ${prompt} nor an answer. The site may have had it. The chat is free.`,
      );
  throw Object.assign(error, { data: { prompt: flight.TEXT } });
}

async function answer(
  context: Context,
  chat: Chat,
  sent: { tab: SiteTab; guard: Guard; flight: Flight },
  timeoutS: number,
): Promise<Report> {
  const thread = chatByKey(await context.store.read(), chat).THREAD ?? { URL: '', TAB: sent.tab.id };
  return answerReport(chat, await awaitAnswer({ ...sent, thread }, timeoutS, context.host.note));
}

function answerReport(chat: Chat, answer: string): Report {
  return { text: answer, data: { chat: chat.ID, answer } };
}

async function abandon(guard: Guard, { ID, 'IN-FLIGHT': flight }: Chat): Promise<Report> {
  if (flight) await guard.release(flight);
  const text = flight ? `Gave up "${excerpt(flight.TEXT)}".` : `No prompt awaits an answer in "${ID}".`;
  return { text, data: { chat: ID, abandoned: flight?.TEXT ?? null } };
}

function isDryRun({ CHAT_DRY_RUN = '' }: NodeJS.ProcessEnv): boolean {
  if (/^(0|false|no|off|)$/i.test(CHAT_DRY_RUN.trim())) return false;
  if (/^(1|true|yes|on)$/i.test(CHAT_DRY_RUN.trim())) return true;
  throw new ChatError('bad_config', `CHAT_DRY_RUN is "${CHAT_DRY_RUN}". Set it to 1, or to 0 to send for real.`);
}

function dryRun(context: Context, chat: Chat, text: string): Report {
  const site = context.site(chat.SITE);
  const url = chat.THREAD?.URL ?? chat.URL ?? site.url;
  return {
    text: `Dry run. Would send to ${chat.ID} at ${url}:\n${text}`,
    data: { chat: chat.ID, dryRun: true, sent: false, sendMode: 'fill', site: site.name, text, url },
  };
}
