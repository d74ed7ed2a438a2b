import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Rule } from 'eslint';
import ts from 'typescript';
import { onSpecifier } from './specifiers.ts';

/** For each file or folder, the others that it imports. */
type Graph = Map<string, Set<string>>;

interface Graphs {
  folders: Graph;
  files: Graph;
}

const TYPE_IMPORT = /^(import|export) type (\{[^}]*\}|[^\n=]*) from ['"][^'"]*['"]/gm;
const graphs = new Map<string, Graphs>();

const fileAt = (source: string, from: string, specifier: string): string =>
  relative(source, resolve(source, dirname(from), specifier.replace(/\?.*/, '')));

/** The folder right under src/. A file that lies in src/ itself stands for itself. */
const folderOf = (file: string): string => file.split(sep, 1).join();

function link(graph: Graph, from: string, to: string): void {
  if (from !== to) graph.set(from, (graph.get(from) ?? new Set()).add(to));
}

function importsOf(source: string, file: string, text: string): string[] {
  const names = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  return names.filter((name) => name.startsWith('.')).map((name) => fileAt(source, file, name));
}

function readGraphs(source: string): Graphs {
  const read: Graphs = { folders: new Map(), files: new Map() };
  for (const file of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    if (!/\.tsx?$/.test(file)) continue;
    const text = readFileSync(join(source, file), 'utf8');
    for (const to of importsOf(source, file, text)) link(read.folders, folderOf(file), folderOf(to));
    for (const to of importsOf(source, file, text.replace(TYPE_IMPORT, ''))) link(read.files, file, to);
  }
  return read;
}

/** The shortest way through the graph, with both its ends. */
function pathBetween(graph: Graph, from: string, to: string): string[] | undefined {
  const paths = new Map([[from, [from]]]);
  for (const [node, path] of paths) {
    for (const next of graph.get(node) ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
  }
  return from === to ? undefined : paths.get(to);
}

/** Within a package's source, folders import one way, types included. Files of one folder may share types both ways. */
export const noCycle: Rule.RuleModule = {
  meta: {
    type: 'problem',
    messages: {
      folders: 'Folders import one way, and this import closes a circle: {{circle}}. Move what they share down.',
      files: 'This import closes a circle of files: {{circle}}. Move what they share to a file of its own.',
    },
  },
  create(context) {
    const source = /^.*[\\/]packages[\\/][^\\/]+[\\/]src(?=[\\/])/.exec(context.filename)?.[0];
    if (!source) return {};
    const { folders, files } = graphs.get(source) ?? readGraphs(source);
    graphs.set(source, { folders, files });
    const from = relative(source, context.filename);
    const values = importsOf(source, from, context.sourceCode.text.replace(TYPE_IMPORT, ''));
    return onSpecifier((specifier, node) => {
      if (!specifier.startsWith('.')) return;
      const to = fileAt(source, from, specifier);
      const ofFolders = pathBetween(folders, folderOf(to), folderOf(from));
      const path = ofFolders ?? (values.includes(to) ? pathBetween(files, to, from) : undefined);
      const circle = path && [path.at(-1), ...path].join(' → ');
      if (circle) context.report({ node, messageId: ofFolders ? 'folders' : 'files', data: { circle } });
    });
  },
};
