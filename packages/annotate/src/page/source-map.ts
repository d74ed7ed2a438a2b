import { AnyMap, originalPositionFor } from '@jridgewell/trace-mapping';

const FETCH_MS = 3000;

async function download(url: string | URL): Promise<string> {
  return (await fetch(url, { signal: AbortSignal.timeout(FETCH_MS) })).text();
}

/** `http://localhost:5173/src/App.tsx?t=1` and `webpack://shop/./src/App.tsx` are both `src/App.tsx`. */
function pathOf(url: string): string {
  if (url.startsWith('file://')) return decodeURI(url.slice('file://'.length));
  return url.replace(/^[\w-]+:\/\/[^/]*\/(\([^)]*\)\/)?(\.\/)?/, '').replace(/\?.*/, '');
}

/** Where a position in a served script was written, as `file:line`. Without a source map, the script's own path. */
export async function originalPosition(url: string, line: number, column: number): Promise<string> {
  try {
    const link = [...(await download(url)).matchAll(/^\/\/# sourceMappingURL=(\S+)/gm)].at(-1)?.[1];
    if (link) {
      const mapUrl = new URL(link, url);
      const map = new AnyMap(await download(mapUrl), mapUrl.protocol === 'data:' ? url : mapUrl.href);
      const original = originalPositionFor(map, { line, column: column - 1 });
      if (original.source) return `${pathOf(original.source)}:${original.line}`;
    }
    return `${pathOf(url)}:${line}`;
  } catch {
    // The script or its map is out of reach, so its line numbers may be a compiler's. The path still helps.
    return pathOf(url);
  }
}
