import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

interface SourceMap {
  sources: string[];
  sourcesContent: string[];
  sections?: { map: SourceMap }[];
}

const NAMESPACES: Record<string, string> = {
  'cljs/core.cljs': 'clojure.core',
  'clojure/string.cljs': 'clojure.string',
  'clojure/set.cljs': 'clojure.set',
  'clojure/walk.cljs': 'clojure.walk',
};

const DEFINITION = /^\(defn\s+(?:\^[\w/:.-]+\s+)*([^\s^]+)\s+(?:"((?:[^"\\]|\\[^])*)"\s+)?(?:\{[^}]*\}\s+)?([^]*)/;
const PARAMETERS = String.raw`(\[(?:[^[\]]|\[[^[\]]*\])*\])`;

export interface Documentation {
  doc: string | undefined;
  arglists: string[][];
}

function documented(ns: string, source: string): [string, Documentation][] {
  return source.split(/^(?=\()/m).flatMap((form) => {
    const [, name, doc, body] = DEFINITION.exec(form) ?? [];
    if (!name || !body) return [];
    const arities = new RegExp(
      body.startsWith('[') ? `^${PARAMETERS}` : `(?:^|\\n {2,3})\\((?:\\^\\S+ )?${PARAMETERS}`,
      'g',
    );
    const arglists = [...body.matchAll(arities)].map(
      ([, vector = '']) =>
        vector
          .slice(1, -1)
          .replace(/\^\S+\s+/g, '')
          .match(/\[.*?\]|\{.*?\}|\S+/g) ?? [],
    );
    return [[`${ns}/${name}`, { doc: doc?.replace(/\\(["\\])/g, '$1'), arglists }]];
  });
}

const map = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('scittle/dist/scittle.js.map'), 'utf8'),
) as SourceMap;

/** Scittle is built without the docstrings and parameters of the standard library, but its source map still has them. */
export const standardLibrary: Record<string, Documentation> = Object.fromEntries(
  (map.sections?.map((section) => section.map) ?? [map]).flatMap(({ sources, sourcesContent }) =>
    sources.flatMap((file, index) =>
      NAMESPACES[file] ? documented(NAMESPACES[file], sourcesContent[index] ?? '') : [],
    ),
  ),
);
