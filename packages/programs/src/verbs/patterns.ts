/** The patterns of `expect`, in which `*` stands for any text and `{n}` for a number. */
import { unescape } from 'node:querystring';
import { escapePattern } from '@szkrabok/driver';

/** A page may cut a long text. */
const COMPARED_LETTERS = 40;

const sourceOf = (pattern: string, write: (part: string) => string): string =>
  pattern
    .split(/(\*+|\{n\})/)
    .map((part, index) => (index % 2 === 0 ? write(part) : part === '{n}' ? '\\d+' : '.{0,300}?'))
    .join('');

/** The address as a pattern has it: without its query, and without its origin if that is the page's. */
export function pathOf(address: string, origin: string | undefined): string {
  const url = URL.parse(address);
  if (!url) return address;
  const route = /^#!?\/[^?]*/.exec(url.hash)?.[0] ?? '';
  return (url.origin === origin ? '' : url.origin) + url.pathname + route;
}

/** The pattern for a path whose ids, and whose parts that come from one of the `values`, will differ on the next run. */
export function generalPath(path: string, values: string[] = []): string {
  const words = values.map((value) => lettersOf(value).trim()).filter(Boolean);
  const isFromValue = (part: string): boolean => {
    const own = ` ${lettersOf(unescape(part)).trim()} `;
    return words.some((each) => own.includes(` ${each} `) || (own.length > 20 && ` ${each}`.startsWith(own.trimEnd())));
  };
  return path.replace(/(?<=(?<![:/])\/)[^/#]+/g, (part) =>
    /^\d+$/.test(part) ? '{n}' : isFromValue(part) || /\d{2}|\d[a-z]+\d|^\w{24}/i.test(part) ? '*' : part,
  );
}

export const requestOf = ({ method, url }: { method: string; url: string }, origin: string | undefined): string =>
  `${method} ${pathOf(url, origin)}`;

export const fitsPath = (pattern: string, path: string): boolean =>
  new RegExp(`^${sourceOf(pattern.replace(/\/$/, ''), escapePattern)}/?$`).test(path);

/** A pattern leaves the origin out where that is the site's own. */
export const isRequest = (pattern: string, write: { method: string; url: string }): boolean =>
  [URL.parse(write.url)?.origin, undefined].some((origin) => fitsPath(pattern, requestOf(write, origin)));

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');

/** Only words count, since a page may format what was typed. Neither "Unsaved" nor "Not saved" says "Saved". */
export function saysSo(pattern: string, text: string): boolean {
  const whole = sourceOf(pattern.replace(/^[\s*]+|[\s*]+$/g, ''), (part) =>
    lettersOf(part).trim().slice(0, COMPARED_LETTERS).replace(/^| |$/g, ' ?'),
  );
  return new RegExp(`(?<![\\p{L}\\p{N}]|\\b(?:no|not|never|t) (?:be |been |yet )?)(?! )${whole}`, 'u').test(
    lettersOf(text),
  );
}
