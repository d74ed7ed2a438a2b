import { ChatError } from '../format/error.ts';
import { isObject, MAX_DEPTH, type Json, type JsonObject } from '../format/json.ts';
import { isRef } from './refs.ts';
import type { Items } from './schema.ts';
import { NewMount } from './split.ts';
import { normaliseKey, normaliseValue } from './verbiage.ts';

export type ItemPath = string[];

export function parsePath(written: string): ItemPath {
  const place = `the path ${JSON.stringify(written)}`;
  const segments = written.replace(/^\/|\/$/g, '').split('/');
  if (segments.length > MAX_DEPTH)
    throw new ChatError('bad_name', `A path has at most ${MAX_DEPTH} steps. Shorten it.`);
  const path = segments.map((segment) => normaliseKey(segment, place));
  if (path[0] === 'META' || path[0] === 'CONTENT') return path;
  throw new ChatError('bad_name', `Start ${place} with META or CONTENT, as in META/${path.join('/')}.`);
}

export function getItem(items: Items, path: ItemPath): Json {
  let node: Json | undefined = items as JsonObject;
  for (const key of path) node = isObject(node) ? node[key] : undefined;
  if (node !== undefined) return node;
  throw new ChatError('not_found', `There is no item ${path.join('/')} in this scope. See: szkrabok chat item ls`);
}

/** With `mount`, a string `ref file://…` in the value mounts that shard; otherwise it is text. */
export function setItem(items: Items, path: ItemPath, value: Json, { mount = false } = {}): void {
  const normal = normaliseValue(value, path.join('/'));
  if (path.length === 1 && !isObject(normal) && !(mount && isRef(normal)))
    throw new ChatError('bad_state', `${path[0]} holds items, not a value. Name one, as in ${path[0]}/NOTE.`);
  let parent = items as JsonObject;
  for (const [index, key] of path.slice(0, -1).entries()) {
    const child = key in parent ? parent[key] : (parent[key] = {});
    if (!isObject(child)) {
      const leaf = path.slice(0, index + 1).join('/');
      throw new ChatError(
        'bad_state',
        `${leaf} holds a value that is not an object, so nothing can go inside it. Remove it first.`,
      );
    }
    parent = child;
  }
  Object.assign(parent, { [path.at(-1) ?? '']: mount ? withMounts(normal) : normal });
}

export function removeItem(items: Items, path: ItemPath): void {
  getItem(items, path);
  if (path.length === 1) return setItem(items, path, {});
  Reflect.deleteProperty(getItem(items, path.slice(0, -1)) as JsonObject, path.at(-1) ?? '');
}

/** The paths of the values at or below a path, sorted. */
export function listItems(items: Items, path?: ItemPath): string[] {
  const leaves = (node: Json, segments: ItemPath): string[] => {
    const members = isObject(node) ? Object.entries(node) : [];
    if (members.length === 0) return segments.length > 1 ? [segments.join('/')] : [];
    return members.flatMap(([key, member]) => leaves(member, [...segments, key]));
  };
  return (path ? [path] : [['CONTENT'], ['META']]).flatMap((start) => leaves(getItem(items, start), start)).sort();
}

function withMounts(value: Json): unknown {
  if (isRef(value)) return new NewMount(value);
  if (Array.isArray(value)) return value.map(withMounts);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withMounts(member)]));
}
