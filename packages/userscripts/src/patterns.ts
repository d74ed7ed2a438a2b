import { ANY_SUFFIX } from './suffixes.baked.ts';

const ADDRESS = /^([a-z*]+):\/\/([^/]*)(\/.*)?$/i;
const HOST = /^(\*|(?:\*\.)?[^*:[\]\s]+|\[[\da-f:]+\])(?::(\d+|\*))?$/i;

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Percent-encodes a path as `location.href` does. */
function encoded(path: string): string {
  return path.replace(/[^!-~]+/g, encodeURI);
}

function asciiHost(host: string): string {
  return /^[!-~]*$/.test(host) ? host.toLowerCase() : new URL(`http://${host}`).host.replaceAll('%2A', '*');
}

/**
 * Text in which `*` is any run of characters, to the end of the URL. Each inner piece is matched once, in a lookahead:
 * a page chooses its own URL, and could otherwise make a pattern with several stars backtrack for hours.
 */
function wildcards(text: string): string {
  const [first, ...pieces] = encoded(text).split(/\*+/).map(literal);
  const last = pieces.pop();
  const inner = pieces.map((piece, index) => `(?=(.*?${piece}))(?:\\${index + 1})`).join('');
  return `${first}${inner}${last === undefined ? '' : `.*${last}`}(?:#.*)?$`;
}

/** In the regular expression for a host, lets a last label `tld` stand for any public suffix. */
function withAnySuffix(host: string): string {
  return host.replace(/(?<=\\\.)tld(?=:|$)/, () => ANY_SUFFIX);
}

function schemes(scheme: string): string {
  return scheme.toLowerCase().replace(/\*+/g, '[a-z]*');
}

/** A glob over the whole URL, as in `:epupp/auto-run-match` and `@include`. */
export function globToRegExp(glob: string): string {
  if (glob === '<all_urls>') return '';
  const [, scheme, authority, path] = ADDRESS.exec(glob) ?? [];
  if (scheme === undefined || authority === undefined) {
    // A `.tld` has to be in a host, so `*example.tld/*` is read as `*://*example.tld/*`.
    if (/^(http)?\*[^/]*\.tld\//.test(glob)) return globToRegExp(glob.replace(/^(http)?/, '$1*://'));
    if (/^(http)?\*/.test(glob)) return `^${wildcards(glob)}`;
    throw new Error(`"${glob}" can match no URL. Write it like "https://example.com/*".`);
  }
  // A star in the host stays in the host, or https://*.bank.com/* would match https://other.com/.bank.com/.
  const host = withAnySuffix(asciiHost(authority).split(/\*+/).map(literal).join('[^/@]*'));
  return `^${schemes(scheme)}://${host}${wildcards(path ?? (authority.endsWith('*') ? '/*' : '/'))}`;
}

/** A browser extension's match pattern, as in `@match`: `*.example.com` takes in example.com, and any port will do. */
export function matchPatternToRegExp(pattern: string): string {
  if (pattern === '<all_urls>' || pattern === '*') return '';
  const [, scheme, authority = '', path = '/'] = ADDRESS.exec(pattern) ?? [];
  if (scheme === 'file' && authority === '') return `^file://${wildcards(path)}`;
  const [, host, port = '*'] = HOST.exec(authority) ?? [];
  if (scheme === undefined || host === undefined) {
    throw new Error(`"${pattern}" is not a match pattern. Write it like https://*.example.com/*, or use @include.`);
  }
  const hosts = host === '*' ? '[^/]+' : literal(asciiHost(host)).replace('\\*\\.', '(?:[^/@]+\\.)?');
  const ports = port === '*' ? '(?::\\d+)?' : `(?::${port})${['80', '443'].includes(port) ? '?' : ''}`;
  return `^${scheme === '*' ? 'https?' : schemes(scheme)}://${withAnySuffix(hosts)}${ports}${wildcards(path)}`;
}
