import { lineage } from '@szkrabok/overlay';
import type { Component } from '../store/format.ts';
import { originalPosition, recordedPosition } from './source-map.ts';

const DEPTH = 6;

interface ReactType {
  displayName?: string;
  name?: string;
  render?: ReactType;
  type?: ReactType;
}

interface Fiber {
  type?: ReactType;
  /** A server component is an owner with a name and no fiber. */
  name?: string;
  owner?: Fiber;
  _debugOwner?: Fiber | null;
  _debugSource?: { fileName: string; lineNumber: number };
  _debugStack?: Error;
}

interface VueInstance {
  type: { name?: string; __name?: string; __file?: string };
  parent?: VueInstance;
}

interface SvelteBlock {
  type: string;
  file: string;
  parent?: SvelteBlock;
}

interface Marked extends Element {
  __vueParentComponent?: VueInstance;
  __svelte_meta?: { loc: { file: string; line: number }; parent?: SvelteBlock };
}

function chain<T>(first: T | null | undefined, next: (link: T) => T | null | undefined): T[] {
  const links: T[] = [];
  for (let link = first; link && links.length < 50; link = next(link)) links.push(link);
  return links;
}

function named(names: (string | undefined)[]): string[] {
  return [...new Set(names)].filter((name): name is string => Boolean(name)).slice(0, DEPTH);
}

function stem(file: string | undefined): string | undefined {
  return file?.match(/([^/\\]+)\.\w+$/)?.[1];
}

function reactName(type: ReactType | undefined): string | undefined {
  return type && (type.displayName || type.name || reactName(type.render ?? type.type));
}

/** React 18 records where an element was written. React 19 keeps a stack whose second frame is that place. */
async function reactSource({ _debugSource: source, _debugStack: error }: Fiber): Promise<string | undefined> {
  if (source) return recordedPosition(source.fileName, source.lineNumber);
  const [, url, line, column] = error?.stack?.split('\n')[2]?.match(/ \(?(\S+):(\d+):(\d+)\)?$/) ?? [];
  return url ? originalPosition(url, Number(line), Number(column)) : undefined;
}

/** The element's fiber and its owners, innermost first. A production build has none. */
function fibersOf(element: Element): Fiber[] {
  const key = Object.keys(element).find((name) => name.startsWith('__reactFiber$'));
  const fiber = key ? (Reflect.get(element, key) as Fiber) : undefined;
  return fiber && '_debugOwner' in fiber ? chain(fiber, (link) => link._debugOwner ?? link.owner) : [];
}

const reactNames = (fibers: Fiber[]): string[] =>
  named(fibers.slice(1).map((owner) => owner.name ?? reactName(owner.type)));

async function react(element: Element): Promise<Component | undefined> {
  const fibers = fibersOf(element);
  if (fibers.length === 0) return undefined;
  const names = reactNames(fibers);
  // If a library rendered the element, report where the application uses that library.
  for (const link of fibers.slice(0, DEPTH)) {
    const source = await reactSource(link);
    if (source && !source.includes('node_modules')) return { framework: 'React', names, source };
  }
  return { framework: 'React', names };
}

function vue({ __vueParentComponent: instance }: Marked): Component | undefined {
  if (!instance) return undefined;
  const types = chain(instance, (link) => link.parent).map(({ type }) => type);
  const names = named(types.map((type) => type.name ?? type.__name ?? stem(type.__file)));
  return { framework: 'Vue', names, source: types.find((type) => type.__file)?.__file };
}

function svelte({ __svelte_meta: meta }: Marked): Component | undefined {
  if (!meta) return undefined;
  const users = chain(meta.parent, (link) => link.parent).filter((block) => block.type === 'component');
  const names = named([meta.loc, ...users].map(({ file }) => stem(file)));
  return { framework: 'Svelte', names, source: `${meta.loc.file}:${meta.loc.line}` };
}

/** Runs in the page's main world, because an isolated world cannot see the properties that frameworks add to elements. */
export async function componentOf(element: Element): Promise<Component | undefined> {
  for (const ancestor of lineage(element)) {
    const found = (await react(ancestor)) ?? vue(ancestor) ?? svelte(ancestor);
    if (found) return found;
  }
  return undefined;
}

/** The innermost component's name alone, for which no source map has to be fetched. */
export function componentNameOf(element: Element): string | undefined {
  for (const ancestor of lineage(element)) {
    const name = reactNames(fibersOf(ancestor))[0] ?? (vue(ancestor) ?? svelte(ancestor))?.names[0];
    if (name) return name;
  }
  return undefined;
}
