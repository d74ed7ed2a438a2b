import { isDeepStrictEqual } from 'node:util';
import { ChatError } from '../format/error.ts';
import { isObject, type Json } from '../format/json.ts';
import type { Assembly, Source } from './assemble.ts';
import { escapeText } from './refs.ts';

/** Place one in a document to mount a shard there. A plain string cannot do that, because it is always stored as text. */
export class NewMount {
  constructor(readonly ref: string) {}
}

/** Splits a changed document back into the files that `before` came from. Returns the files whose content changed. */
export function split(document: unknown, before: Assembly, source: Source): Map<string, Json> {
  const changed = new Map<string, Json>();

  const put = (file: string, content: Json): void => {
    if (isDeepStrictEqual(content, source(file))) return;
    if (changed.has(file) && !isDeepStrictEqual(content, changed.get(file))) {
      const problem = `${file} is mounted twice, and this change would give it two contents. Give each place its own file.`;
      throw new ChatError('bad_state', problem);
    }
    changed.set(file, content);
  };

  // `path` is where the node stood before the change, if it existed.
  const store = (node: unknown, old: Json | undefined, path: string | undefined): Json => {
    if (node instanceof NewMount) return node.ref;
    let content = contentOf(node, old, path);
    for (const { ref, file } of (path === undefined ? [] : (before.mounts.get(path) ?? [])).toReversed()) {
      put(file, content);
      content = ref;
    }
    return content;
  };

  const contentOf = (node: unknown, old: Json | undefined, path: string | undefined): Json => {
    const below = (child: unknown, segment: string | number, oldChild: Json | undefined): Json =>
      store(child, oldChild, oldChild === undefined ? undefined : `${path}/${segment}`);
    if (typeof node === 'string') return escapeText(node);
    if (Array.isArray(node)) {
      const elements = Array.isArray(old) ? old : [];
      const formerIndex = indexer(elements, node);
      return node.map((element, index) => below(element, formerIndex(index), elements[formerIndex(index)]));
    }
    if (!isObject(node)) return node as Json;
    const members = Object.entries(node).filter(([, member]) => member !== undefined);
    return Object.fromEntries(
      members.map(([key, member]) => [key, below(member, key, isObject(old) ? old[key] : undefined)]),
    );
  };

  put(before.root, store(document, before.value, ''));
  return changed;
}

/** Maps new indexes to old ones by id, so that a project or chat keeps its shard when an earlier one is removed. */
function indexer(old: unknown[], now: unknown[]): (index: number) => number {
  const [oldIds, ids] = [idsOf(old), idsOf(now)];
  if (!oldIds || !ids) return (index) => index;
  const former = new Map(oldIds.map((id, index) => [id, index]));
  return (index) => former.get(ids[index]) ?? -1;
}

function idsOf(elements: unknown[]): unknown[] | undefined {
  const ids = elements.map((element) => (isObject(element) ? element.ID : undefined));
  return ids.every((id) => typeof id === 'string') && new Set(ids).size === ids.length ? ids : undefined;
}
