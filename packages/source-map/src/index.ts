/** Reads source maps, in Node or in a page. Fetching them is the caller's job. */
import { AnyMap, isIgnored, originalPositionFor, sourceContentFor, type TraceMap } from '@jridgewell/trace-mapping';

export interface Original {
  path: string;
  line: number;
  /** The original identifier, if a minifier has renamed it. */
  name?: string;
  /** The map says that the file is not the application's own. */
  ignored: boolean;
  /** The file's text, if the map holds it. */
  content?: string;
}

/** `http://localhost:5173/src/App.tsx?t=1` and `webpack://shop/./src/App.tsx` are both `src/App.tsx`. */
export function pathOf(url: string): string {
  const path = url.replace(/^file:\/\/|^[\w-]+:\/\/[^/]*\/(\([^)]*\)\/)?(\.\/|@fs)?/, '').replace(/\?.*/, '');
  try {
    return path.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  } catch {
    // The escapes are not UTF-8, so they stay.
    return path;
  }
}

/** The address of a script's map, as its last comment gives it. */
export const mapLinkIn = (script: string): string | undefined =>
  [...script.matchAll(/^\/\/# sourceMappingURL=(\S+)/gm)].at(-1)?.[1];

export class SourceMap {
  readonly #map: TraceMap;

  /** The map's sources are relative to `base`: its own address, or its script's if it is inline. */
  constructor(json: string, base: string) {
    this.#map = new AnyMap(json.replace(/^\)\]\}'.*/, ''), base);
  }

  /** Lines and columns count from 1, as in a stack trace. */
  originalOf(line: number, column: number): Original | undefined {
    if (line < 1 || column < 1) return undefined;
    const found = originalPositionFor(this.#map, { line, column: column - 1 });
    if (!found.source) return undefined;
    return {
      path: pathOf(found.source),
      line: found.line,
      name: found.name ?? undefined,
      ignored: isIgnored(this.#map, found.source),
      content: sourceContentFor(this.#map, found.source) ?? undefined,
    };
  }
}
