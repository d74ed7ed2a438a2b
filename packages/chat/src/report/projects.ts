import { formatTable } from '../format/text.ts';
import { refuseInFlight } from '../state/guard.ts';
import { listItems } from '../state/items.ts';
import { addProject, findProject } from '../state/projects.ts';
import { chatTable } from './chats.ts';
import type { Context } from './context.ts';
import type { Report } from './host.ts';

export function add({ store }: Context, id: string): Promise<Report> {
  return store.update((state) => {
    addProject(state, id);
    const current = state['CURRENT-PROJECT'] === id;
    return { text: `Added the project ${id}${current ? ', now in use' : ''}.`, data: { id, current } };
  });
}

export function use({ store }: Context, id: string): Promise<Report> {
  return store.update((state) => {
    state['CURRENT-PROJECT'] = findProject(state, id).ID;
    return { text: `Using the project ${id}.`, data: { id, current: true } };
  });
}

export async function list({ store, host }: Context): Promise<Report> {
  const state = await store.read();
  const projects = state.PROJECTS.map(({ ID, CHATS }) => ({
    id: ID,
    chatCount: CHATS.length,
    current: ID === state['CURRENT-PROJECT'],
  }));
  projects.sort((a, b) => (a.id < b.id ? -1 : 1));
  if (projects.length === 0) host.note('There are no projects yet. Run: szkrabok chat project add ID');
  const rows = projects.map(({ id, chatCount, current }) => [
    `${current ? '*' : ' '} ${id}`,
    `${chatCount} ${chatCount === 1 ? 'chat' : 'chats'}`,
  ]);
  return { text: formatTable(rows), data: { projects } };
}

export async function show({ store, selection }: Context, id = selection.project): Promise<Report> {
  const project = findProject(await store.read(), id);
  const [chats, items] = [chatTable(project), listItems(project.ITEMS)];
  const parts = [
    `# ${project.ID}`,
    chats.text && `Chats:\n${chats.text}`,
    items.length > 0 && ['Items:', ...items].join('\n  '),
  ];
  return { text: parts.filter(Boolean).join('\n\n'), data: { id: project.ID, chats: chats.data, items } };
}

export function remove({ store }: Context, id: string): Promise<Report> {
  return store.update((state) => {
    const project = findProject(state, id);
    project.CHATS.forEach(refuseInFlight);
    const backup = project.CHATS.length + listItems(project.ITEMS).length > 0 ? store.backUp(state) : null;
    state.PROJECTS = state.PROJECTS.filter((other) => other !== project);
    if (state['CURRENT-PROJECT'] === id) delete state['CURRENT-PROJECT'];
    return {
      text: `Removed the project ${id}.${backup ? ` The state before that is in ${backup}` : ''}`,
      data: { id, backup },
    };
  });
}
