import { dirname, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ChatError, reasonOf } from '../format/error.ts';

const REF = 'ref file://';
const LOOKALIKE = /^\\*ref file:\/\//;

export function isRef(value: unknown): value is string & { ref: true } {
  return typeof value === 'string' && value.startsWith(REF);
}

/** Prefixes a backslash to text that looks like a ref, so that it is not read as one. `unescapeText` removes it. */
export function escapeText(text: string): string {
  return LOOKALIKE.test(text) ? `\\${text}` : text;
}

export function unescapeText(stored: string): string {
  return LOOKALIKE.test(stored) ? stored.slice(1) : stored;
}

/** The file that a ref names. A relative path starts from the folder of `holder`, the file that contains the ref. */
export function refTarget(ref: string, holder: string): string {
  const path = ref
    .slice(REF.length)
    .trimEnd()
    .replace(/^localhost(?=\/)|^(?=[a-z]:[\\/])/i, '/')
    .replace(/^\/+/, '/')
    // People type a path, not a URL, so `#`, `?` and a lone `%` are literal characters.
    .replace(/[#?]|%(?![\da-f]{2})/gi, encodeURIComponent);
  try {
    return fileURLToPath(new URL(path.startsWith('/') ? path : `./${path}`, pathToFileURL(dirname(holder) + sep)));
  } catch (cause) {
    const problem = `${holder}: "${ref}" names no file (${reasonOf(cause)}). Write it as "ref file:///path/to/shard.json".`;
    throw new ChatError('bad_state', problem, { cause });
  }
}
