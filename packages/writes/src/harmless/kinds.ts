/** Kinds of request, as the lines of `harmless` name them. */
import { unescape } from 'node:querystring';
import { escapePattern, type Field, matchesOrigin, mutationsOf, type PausedRequest } from '@szkrabok/driver';
import { parseRequestPattern } from '@szkrabok/runtime/admin';

/** The fields by which one address serves many purposes. Authors name them in English. */
const PURPOSE = /^_?(action\d?|act|(rest_)?route|task|do|op|operation|cmd|command|method|func|function|mutation)$/i;
/** A part of a path that stands for one record. */
const ID = /^(\d+|(?=.*\d)[\w-]{16,})$/;
const LONGEST_VALUE = 100;

/** A request as it is matched. */
export interface Matched {
  method: string;
  url: URL;
  fields: Field[];
}

export function matchedOf(request: PausedRequest, sent: Field[]): Matched {
  const fields = [
    // A batch numbers its calls.
    ...sent.map(([name, value]): Field => [name.replace(/^\d+\./, ''), value]),
    ...mutationsOf(request).map((name): Field => ['mutation', name]),
  ];
  // Forms can only POST, so frameworks take the real method from a field or a header.
  const [, meant = ''] =
    [...fields, ...Object.entries(request.headers)].find(([name]) =>
      /^(_method|x-http-method-override)$/i.test(name),
    ) ?? [];
  const isMeant = request.method === 'POST' && /^(put|patch|delete)$/i.test(meant);
  return { method: isMeant ? meant.toUpperCase() : request.method, url: new URL(request.url), fields };
}

/** `*` is any text, `{id}` a number or a long code, and `{a,b}` either. */
function fits(pattern: string, text: string): boolean {
  const literal = (part: string): string => escapePattern(unescape(part));
  const sourceOf = (part: string): string =>
    part
      .split(/(\*+|\{[^{}]*\})/)
      .map((piece, index) => {
        if (index % 2 === 0) return literal(piece);
        if (piece === '{id}') return String.raw`(\d+|(?=[\w-]*\d)[\w-]{16,})`;
        return piece.startsWith('*') ? '.*' : `(${piece.slice(1, -1).split(',').map(sourceOf).join('|')})`;
      })
      .join('');
  return new RegExp(`^${sourceOf(pattern)}$`, 's').test(text);
}

function matches(line: string, { method, url, fields }: Matched): boolean {
  const pattern = parseRequestPattern(line);
  if (!pattern || (pattern.method ?? (method === 'WS' ? '' : method)) !== method) return false;
  const valuesOf = (wanted: string): string[] =>
    fields.flatMap(([name, value]) => (name === unescape(wanted) ? value : []));
  return (
    (!pattern.origin || matchesOrigin(pattern.origin, url)) &&
    (!pattern.path || fits(pattern.path, unescape(url.pathname))) &&
    // A server may take any of several values, so all must fit.
    pattern.fields.every(
      ([name, wanted]) => valuesOf(name).length > 0 && valuesOf(name).every((value) => fits(wanted, value)),
    )
  );
}

export const isAmong = (lines: string[], request: Matched): boolean => lines.some((line) => matches(line, request));

/** A page's text must not become a wildcard. */
const asText = (text: string): string =>
  encodeURIComponent(text.toWellFormed())
    .replace(/[*']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
    .replace(/%2F|%3A|%40/g, (code) => unescape(code));

/** The line that names this request and those like it. */
export function kindOf({ method, url, fields }: Matched): string {
  const path = url.pathname.split('/').map((part) => (ID.test(part) ? '{id}' : asText(unescape(part))));
  const purposes = new Map<string, Set<string>>();
  for (const [name, value] of fields) {
    const written = asText(value.slice(0, LONGEST_VALUE)) + (value.length > LONGEST_VALUE ? '*' : '');
    if (PURPOSE.test(name) && name !== '_method') purposes.set(name, (purposes.get(name) ?? new Set()).add(written));
  }
  const query = [...purposes].map(([name, values]) => `${name}=${values.size > 1 ? `{${[...values]}}` : [...values]}`);
  return `${method} ${url.origin}${path.join('/')}${query.length > 0 ? `?${query.join('&')}` : ''}`;
}
