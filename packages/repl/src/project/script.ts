import { basename, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { SzkrabokError } from '@szkrabok/driver';

export interface Script {
  /** The registry's name for it, else its file name. */
  name: string;
  /** An `http:`, `https:` or `file:` URL. */
  url: URL;
  label?: string;
  alias?: string;
  windowApi?: string;
  quickStart?: string;
}

const HAS_SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;

/** What a REF means: a registered name, else an alias (in any case), else a URL or a file. */
export function findScript(ref: string, registry: Script[], cwd: string): Script {
  const named = registry.find(({ name }) => name === ref);
  if (named) return named;
  const aliased = registry.filter(({ alias }) => alias?.toLowerCase() === ref.toLowerCase());
  if (aliased.length > 1) {
    const names = aliased.map(({ name }) => name).join(' and ');
    throw new SzkrabokError('bad_config', `"${ref}" is the alias of ${names}. Use a name, or change one alias.`);
  }
  if (aliased[0]) return aliased[0];
  const url = locate(ref, cwd);
  return { name: basename(fileOf(url) ?? url.pathname) || url.host, url };
}

/** The URL of a `path`, under `base` if there is one. Either may be a URL, or a path from `folder`. */
export function locate(path: string, folder: string, base?: string): URL {
  // chrome-jig appends the path to the base, so a leading slash does not go back to the site's root.
  const whole = base && !HAS_SCHEME.test(path) ? `${base.replace(/\/+$/, '')}/${path.replace(/^\/+/, '')}` : path;
  if (!HAS_SCHEME.test(whole)) return pathToFileURL(resolve(folder, whole));
  const url = URL.parse(whole);
  if (url && ['http:', 'https:', 'file:'].includes(url.protocol)) return url;
  throw new SzkrabokError('usage', `Cannot load a script from "${whole}". Give an http, https or file URL, or a path.`);
}

export function fileOf(url: URL): string | undefined {
  return url.protocol === 'file:' ? fileURLToPath(url) : undefined;
}

/** The path or URL, for messages. */
export function locationOf(url: URL): string {
  return fileOf(url) ?? url.origin + url.pathname + url.search;
}

export function describeScript({ name, alias, label, url }: Script): string {
  return `${name}${alias ? ` (${alias})` : ''}: ${label ?? locationOf(url)}`;
}
