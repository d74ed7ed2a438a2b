import { formatJson, parseJson } from '../format/json.ts';
import { getItem, listItems, parsePath, removeItem, setItem } from '../state/items.ts';
import { itemsOf, type Scope } from '../state/projects.ts';
import type { Context } from './context.ts';
import type { Report } from './host.ts';

export async function get({ store, selection }: Context, scope: Scope, written: string): Promise<Report> {
  const path = parsePath(written);
  const value = getItem(itemsOf(await store.read(), scope, selection), path);
  return { text: typeof value === 'string' ? value : formatJson(value), data: value };
}

/** With `mount`, a ref in the value mounts its shard. */
export async function set(
  { store, selection, host }: Context,
  scope: Scope,
  written: string,
  text: string,
  mount: boolean,
): Promise<Report> {
  const path = parsePath(written);
  const value = host.options().json ? parseJson(text, 'The value') : text;
  await store.update((state) => setItem(itemsOf(state, scope, selection), path, value, { mount }));
  return { text: `Set ${path.join('/')}.`, data: { path: path.join('/'), scope } };
}

export async function remove({ store, selection }: Context, scope: Scope, written: string): Promise<Report> {
  const path = parsePath(written);
  await store.update((state) => removeItem(itemsOf(state, scope, selection), path));
  return { text: `Removed ${path.join('/')}.`, data: { path: path.join('/'), scope } };
}

export async function list({ store, selection }: Context, scope: Scope, written?: string): Promise<Report> {
  const path = written === undefined || /^\/?$/.test(written) ? undefined : parsePath(written);
  const paths = listItems(itemsOf(await store.read(), scope, selection), path);
  return { text: paths.join('\n'), data: { paths } };
}
