import { randomUUID } from 'node:crypto';
import { ChatError } from '../format/error.ts';
import type { Chat, Items, Project, State } from './schema.ts';

/** The project and chat that a command names. They default to the current project and its current chat. */
export interface Selection {
  project?: string;
  chat?: string;
}

export type Scope = 'global' | 'project' | 'chat';

const FIRST_PROJECT = 'default';
const MAX_ID_LENGTH = 100;

export function findProject(state: State, id = state['CURRENT-PROJECT']): Project {
  if (id === undefined) throw new ChatError('bad_name', 'No project is in use. Run: szkrabok chat project add|use ID');
  return state.PROJECTS.find(({ ID }) => ID === id) ?? missing('project', id, state.PROJECTS);
}

export function findChat(state: State, selection: Selection): Chat {
  const project = state.PROJECTS.length > 0 || selection.project ? findProject(state, selection.project) : undefined;
  const id = selection.chat ?? project?.['CURRENT-CHAT'];
  if (id === undefined) throw new ChatError('bad_name', 'No chat is in use. Run: szkrabok chat new');
  return project?.CHATS.find(({ ID }) => ID === id) ?? missing('chat', id, project?.CHATS ?? []);
}

/** Finds the same chat in a newer state, even if the current project or chat has changed. */
export function chatByKey(state: State, { KEY, ID }: Chat): Chat {
  const chat = state.PROJECTS.flatMap(({ CHATS }) => CHATS).find((other) => other.KEY === KEY && other.ID === ID);
  if (chat) return chat;
  throw new ChatError('bad_state', `The chat "${ID}" was removed meanwhile. Its tab shows how far it got.`);
}

export function itemsOf(state: State, scope: Scope, selection: Selection): Items {
  if (scope === 'global') return state.ITEMS.GLOBAL;
  return (scope === 'project' ? findProject(state, selection.project) : findChat(state, selection)).ITEMS;
}

export function addProject(state: State, id: string): Project {
  const project = { ID: freeId('project', id, state.PROJECTS), ITEMS: { META: {}, CONTENT: {} }, CHATS: [] };
  state.PROJECTS.push(project);
  state['CURRENT-PROJECT'] ??= id;
  return project;
}

/** Adds a chat and makes it current. With no project in use, it goes to `default`. */
export function addChat(
  state: State,
  selection: Selection,
  details: Pick<Chat, 'SITE' | 'URL' | 'GOAL' | 'PROFILE'>,
): Chat {
  const wanted = selection.project ?? state['CURRENT-PROJECT'];
  if (wanted === undefined && !state.PROJECTS.some(({ ID }) => ID === FIRST_PROJECT)) addProject(state, FIRST_PROJECT);
  const project = findProject(state, wanted ?? FIRST_PROJECT);
  let number = project.CHATS.length + 1;
  while (project.CHATS.some(({ ID }) => ID === `chat-${number}`)) number++;
  const ID = freeId('chat', selection.chat ?? `chat-${number}`, project.CHATS);
  const chat = { ID, KEY: randomUUID(), ...details, ITEMS: { META: {}, CONTENT: {} }, MESSAGES: [] };
  project.CHATS.push(chat);
  useChat(state, { project: project.ID, chat: ID });
  return chat;
}

export function useChat(state: State, selection: Selection): void {
  const { ID } = findChat(state, selection);
  const project = findProject(state, selection.project);
  project['CURRENT-CHAT'] = ID;
  state['CURRENT-PROJECT'] = project.ID;
}

function freeId(kind: string, id: string, taken: { ID: string }[]): string {
  if (id === '' || id !== id.trim() || id.length > MAX_ID_LENGTH || /\p{Cc}/u.test(id))
    throw new ChatError(
      'bad_name',
      `Give the ${kind} an id of 1 to ${MAX_ID_LENGTH} characters on one line, with no space at either end.`,
    );
  if (taken.some(({ ID }) => ID === id))
    throw new ChatError('bad_name', `There is already a ${kind} "${id}". Choose another id.`);
  return id;
}

function missing(kind: string, id: string, known: { ID: string }[]): never {
  const ids = known.map(({ ID }) => ID).sort();
  const advice = ids.length > 0 ? `Choose from: ${ids.join(', ')}` : 'There are none yet.';
  throw new ChatError('bad_name', `There is no ${kind} "${id}". ${advice}`);
}
