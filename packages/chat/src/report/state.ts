import { existsSync } from 'node:fs';
import { formatJson } from '../format/json.ts';
import { findChat, findProject } from '../state/projects.ts';
import type { Context } from './context.ts';
import type { Report } from './host.ts';

export async function show({ store }: Context): Promise<Report> {
  const state = await store.read();
  return { text: formatJson(state), data: state };
}

export async function validate({ store }: Context): Promise<Report> {
  const { state, shards } = await store.inspect();
  // Only here, because `use` must be able to repair a current project or chat that does not exist.
  if (state['CURRENT-PROJECT'] !== undefined) findProject(state);
  for (const project of state.PROJECTS)
    if (project['CURRENT-CHAT'] !== undefined) findChat(state, { project: project.ID });
  const verdict = existsSync(store.file) ? 'is valid' : 'does not exist yet, which is a valid empty state';
  const lines = [`${store.file} ${verdict}.`, ...shards.map((shard) => `shard ${shard}`)];
  return { text: lines.join('\n'), data: { valid: true, file: store.file, shards } };
}

export async function reset({ store }: Context): Promise<Report> {
  const backup = (await store.reset()) ?? null;
  return {
    text: `The state is empty.${backup ? ` The old one is in ${backup}` : ''}`,
    data: { file: store.file, backup },
  };
}
