import { ChatError } from '../format/error.ts';
import { isObject, MAX_DEPTH, type Json } from '../format/json.ts';
import { canonical } from './files.ts';
import { isRef, refTarget, unescapeText } from './refs.ts';
import { isVerbiage, KEY_RULE } from './verbiage.ts';

export interface Mount {
  ref: string;
  file: string;
}

/** A document with its shards in place, and where they came from. */
export interface Assembly {
  root: string;
  value: Json;
  /** By path, such as `/PROJECTS/0/CHATS`. A path has several when a shard holds nothing but another ref. */
  mounts: Map<string, Mount[]>;
}

/** Gives a file's content, or undefined if there is no such file. */
export type Source = (file: string) => Json | undefined;

// Shards that each mount the next one twice would otherwise take for ever.
const MAX_MOUNTS = 10_000;

export function assemble(root: string, content: Json, source: Source): Assembly {
  const mounts = new Map<string, Mount[]>();
  let mounted = 0;

  const mount = (ref: string, path: string, files: string[], depth: number): Json => {
    const holder = files.at(-1) ?? root;
    const file = canonical(refTarget(ref, holder));
    if (files.includes(file)) refuse(`Shards form a cycle: ${[...files, file].join(' → ')}. Remove one of these refs.`);
    if (++mounted > MAX_MOUNTS) refuse(`${root} mounts more than ${MAX_MOUNTS} shards. Merge some of them.`);
    const shard = source(file);
    if (shard === undefined)
      refuse(`The shard ${file} is missing: ${holder} mounts it at ${shown(path)}. Create it, or remove that ref.`);
    mounts.set(path, [...(mounts.get(path) ?? []), { ref, file }]);
    return walk(shard, path, [...files, file], depth + 1);
  };

  const walk = (node: Json, path: string, files: string[], depth: number): Json => {
    if (depth > MAX_DEPTH)
      refuse(`${files.at(-1)}: the state is nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
    if (isRef(node)) return mount(node, path, files, depth);
    if (typeof node === 'string') return unescapeText(node);
    if (Array.isArray(node)) return node.map((element, index) => walk(element, `${path}/${index}`, files, depth + 1));
    if (!isObject(node)) return node;
    const members = Object.entries(node).map(([key, member]) => {
      if (!isVerbiage(key))
        refuse(`${files.at(-1)}: rename the key ${JSON.stringify(key)} at ${shown(path)}. ${KEY_RULE}`);
      return [key, walk(member, `${path}/${key}`, files, depth + 1)] as const;
    });
    return Object.fromEntries(members);
  };

  return { root, value: walk(content, '', [root], 0), mounts };
}

/** The file that holds the node at a path. */
export function fileAt({ root, mounts }: Assembly, segments: PropertyKey[]): string {
  let [path, file] = ['', mounts.get('')?.at(-1)?.file ?? root];
  for (const segment of segments) {
    path += `/${String(segment)}`;
    file = mounts.get(path)?.at(-1)?.file ?? file;
  }
  return file;
}

function shown(path: string): string {
  return path.slice(1) || 'the top';
}

function refuse(message: string): never {
  throw new ChatError('bad_state', message);
}
