import { mapLinkIn, pathOf, SourceMap } from '@szkrabok/source-map';

const FETCH_MS = 3000;
/** How React names the script of a server component. */
const ON_SERVER = /^(?:about|rsc):\/\/React\/[^/]+\/([^?]+)/;

async function download(url: string | URL): Promise<string> {
  return (await fetch(url, { signal: AbortSignal.timeout(FETCH_MS) })).text();
}

async function lookUp(mapUrl: URL, base: string, line: number, column: number): Promise<string | undefined> {
  const original = new SourceMap(await download(mapUrl), base).originalOf(line, column);
  return original && `${original.path}:${original.line}`;
}

async function mapped(url: string, script: string, line: number, column: number): Promise<string | undefined> {
  const link = mapLinkIn(script);
  if (!link) return undefined;
  const mapUrl = new URL(link, url);
  return lookUp(mapUrl, mapUrl.protocol === 'data:' ? url : mapUrl.href, line, column);
}

/** Server components and webpack modules have no URL to fetch. Next.js serves their source maps by file name. */
function mappedByNext(filename: string, line: number, column: number): Promise<string | undefined> {
  const mapUrl = new URL(`/__nextjs_source-map?${new URLSearchParams({ filename })}`, location.href);
  return lookUp(mapUrl, filename, line, column);
}

/** Where a position in a script was written, as `file:line`. Without a source map, the script's own path. */
export async function originalPosition(address: string, line: number, column: number): Promise<string> {
  const onServer = ON_SERVER.exec(address)?.[1];
  const url = onServer ? decodeURI(onServer) : address;
  try {
    if ('next' in window && !url.startsWith('http')) return (await mappedByNext(url, line, column)) ?? pathOf(url);
    return (await mapped(url, await download(url), line, column)) ?? `${pathOf(url)}:${line}`;
  } catch {
    // The script or its map is out of reach, so its line numbers may be a compiler's. The path still helps.
    return pathOf(url);
  }
}

/** Vite's React plugin prepends code, so its `lineNumber` is off. Source-mapping the line that holds it gives the real one. */
export async function recordedPosition(file: string, line: number): Promise<string> {
  const vite = document.querySelector<HTMLScriptElement>('script[src$="/@vite/client"]');
  if (!vite) return `${file}:${line}`;
  const url = new URL(`../@fs/${file.replace(/^\//, '')}`, vite.src).href;
  try {
    const script = await download(url);
    const index = script.split('\n').findIndex((text) => text.trim() === `lineNumber: ${line},`);
    return (index >= 0 && (await mapped(url, script, index + 1, Infinity))) || `${file}:${line}`;
  } catch {
    // Omit the line number, which may be wrong.
    return file;
  }
}
