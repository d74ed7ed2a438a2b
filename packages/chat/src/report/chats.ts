import { ChatError } from '../format/error.ts';
import { excerpt, formatTable } from '../format/text.ts';
import { addChat, findChat, findProject, useChat } from '../state/projects.ts';
import type { Chat, Project } from '../state/schema.ts';
import type { Context } from './context.ts';
import type { Report } from './host.ts';

export async function newChat(
  context: Context,
  id: string | undefined,
  options: { site?: string; url?: string; goal?: string },
): Promise<Report> {
  // Notes can be kept beside a chat before any site is configured.
  const site =
    options.site === undefined && Object.keys(context.host.sites()).length === 0
      ? undefined
      : context.site(options.site);
  if (options.url !== undefined && !/^https?:$/.test(URL.parse(options.url)?.protocol ?? ''))
    throw new ChatError('usage', `--url takes the whole address of a thread, such as https://…, not "${options.url}".`);
  const details = { SITE: site?.name, URL: options.url, GOAL: options.goal, PROFILE: context.host.options().profile };
  const selection = { project: context.selection.project, chat: id ?? context.selection.chat };
  const chat = await context.store.update((state) => addChat(state, selection, details));
  return { text: chat.ID, data: summary(chat) };
}

export function use(context: Context, id: string): Promise<Report> {
  return context.store.update((state) => {
    useChat(state, { ...context.selection, chat: id });
    return { text: `Using the chat ${id}.`, data: summary(findChat(state, {})) };
  });
}

export async function list({ store, selection, host }: Context): Promise<Report> {
  const state = await store.read();
  const report =
    state.PROJECTS.length > 0 || selection.project ? chatTable(findProject(state, selection.project)) : undefined;
  if (!report?.text) host.note('There are no chats yet. Run: szkrabok chat new');
  return { text: report?.text ?? '', data: { chats: report?.data ?? [] } };
}

export function chatTable({ CHATS, 'CURRENT-CHAT': current }: Project): Report {
  const chats = CHATS.toSorted((a, b) => (a.ID < b.ID ? -1 : 1)).map((chat) => ({
    ...summary(chat),
    current: chat.ID === current,
  }));
  const rows = chats.map(({ id, site, messageCount, awaiting, goal, current }) => [
    `${current ? '*' : ' '} ${id}`,
    site ?? '',
    `${messageCount} ${messageCount === 1 ? 'message' : 'messages'}${awaiting ? ', awaiting an answer' : ''}`,
    excerpt(goal ?? ''),
  ]);
  return { text: formatTable(rows), data: chats };
}

export async function show({ store, selection }: Context, id?: string): Promise<Report> {
  const chat = findChat(await store.read(), { ...selection, chat: id ?? selection.chat });
  const data = {
    ...summary(chat),
    messages: chat.MESSAGES.map(({ ROLE, TEXT, AT }) => ({ role: ROLE, text: TEXT, at: AT })),
  };
  const flight = chat['IN-FLIGHT'];
  const facts = {
    Site: data.site,
    URL: data.url,
    Profile: data.profile,
    Goal: data.goal,
    'Awaits the answer to': flight && excerpt(flight.TEXT),
  };
  const head = Object.entries(facts).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  const turns = data.messages.map(({ role, text }) => `## ${role === 'user' ? 'Prompt' : 'Answer'}\n\n${text}`);
  return { text: [[`# ${chat.ID}`, ...head].join('\n'), ...turns].join('\n\n'), data };
}

/** Shows the goal, or sets it. An empty text clears it. */
export async function goal({ store, selection }: Context, text?: string): Promise<Report> {
  const chat = await (text === undefined
    ? store.read().then((state) => findChat(state, selection))
    : store.update((state) => Object.assign(findChat(state, selection), { GOAL: text || undefined })));
  return { text: chat.GOAL ?? '', data: { chat: chat.ID, goal: chat.GOAL ?? null } };
}

interface Summary {
  id: string;
  site: string | null;
  url: string | null;
  profile: string | null;
  goal: string | null;
  messageCount: number;
  awaiting: boolean;
}

function summary(chat: Chat): Summary {
  return {
    id: chat.ID,
    site: chat.SITE ?? null,
    url: chat.THREAD?.URL ?? chat.URL ?? null,
    profile: chat.PROFILE ?? null,
    goal: chat.GOAL ?? null,
    messageCount: chat.MESSAGES.length,
    awaiting: chat['IN-FLIGHT'] !== undefined,
  };
}
