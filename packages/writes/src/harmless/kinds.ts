/** Kinds of request, as the lines of `harmless` name them. */
import { unescape } from 'node:querystring';
import { escapePattern, type Field, matchesOrigin, mutationsOf, type PausedRequest, quote } from '@szkrabok/driver';
import { parseRequestPattern } from '@szkrabok/runtime/admin';

/** The fields by which one address serves many purposes. Authors name them in English. */
const PURPOSE = /^_?(action\d?|act|(rest_)?route|task|do|op|operation|cmd|command|method|func|function|mutation)$/i;
/** A part of a path that stands for one record. */
const ID = String.raw`(\d+|(?=[\w-]*\d)[\w-]{16,})`;
const WHOLE_ID = new RegExp(`^${ID}$`);
/** The name of a file that is acted on, and not that of a server's script. */
const FILE = /\.(?!php|as.?x?$|jsp|cgi|cfm|do$|fcgi|svc|dll|exe)[a-z]\w{0,5}$/i;
/** The first word of a statement says what it is for. */
const STATEMENT = /^[a-z]+\s/i;
const LONGEST_VALUE = 100;

/** A request as it is matched. */
export interface Matched {
  method: string;
  url: URL;
  fields: Field[];
  isDocument: boolean;
  /** The field that the pressed button adds to its form. Preview and Save often differ in nothing else. */
  button: string | undefined;
}

/** `action` says what was pressed. */
export function matchedOf(request: PausedRequest & { isDocument: boolean }, sent: Field[], action: string): Matched {
  const { isDocument } = request;
  const [button] =
    sent.findLast(([name, value]) => isDocument && !PURPOSE.test(name) && action.includes(`button ${quote(value)}`)) ??
    [];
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
  return {
    method: isMeant ? meant.toUpperCase() : request.method,
    url: new URL(request.url),
    fields,
    isDocument,
    button,
  };
}

/** `*` is any text, `{id}` a number or a long code, and `{a,b}` either. */
function fits(pattern: string, text: string): boolean {
  const literal = (part: string): string => escapePattern(unescape(part));
  const sourceOf = (part: string): string =>
    part
      .split(/(\*+|\{[^{}]*\})/)
      .map((piece, index) => {
        if (index % 2 === 0) return literal(piece);
        if (piece === '{id}') return ID;
        return piece.startsWith('*') ? '.*' : `(${piece.slice(1, -1).split(',').map(sourceOf).join('|')})`;
      })
      .join('');
  return new RegExp(`^${sourceOf(pattern)}$`, 's').test(text);
}

function matches(line: string, { method, url, fields, button }: Matched): boolean {
  const pattern = parseRequestPattern(line);
  if (!pattern || (pattern.method ?? (method === 'WS' ? '' : method)) !== method) return false;
  const valuesOf = (wanted: string): string[] =>
    fields.flatMap(([name, value]) => (name === unescape(wanted) ? value : []));
  return (
    (!pattern.origin || matchesOrigin(pattern.origin, url)) &&
    (!pattern.path || fits(pattern.path, unescape(url.pathname))) &&
    (!button || pattern.fields.length === 0 || pattern.fields.some(([name]) => unescape(name) === button)) &&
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

const partOf = (part: string, index: number, all: string[]): string =>
  WHOLE_ID.test(part) ? '{id}' : index < all.length - 1 && FILE.test(part) ? '*' : asText(unescape(part));

function purposesOf({ method, fields, isDocument, button }: Matched): Field[] {
  // Some applications add a bare token to all that their scripts fetch, and then it says nothing of the purpose.
  if (method === 'GET' && fields.some(([name]) => name === 'token') && !isDocument) return [['token', '*']];
  const purposes = fields
    .filter(([name]) => PURPOSE.test(name) && name !== '_method')
    .map(([name, value]): Field => [
      name,
      asText(value.slice(0, LONGEST_VALUE)) + (value.length > LONGEST_VALUE ? '*' : ''),
    ]);
  const statements = fields.flatMap(([name, value]): Field[] => {
    const [verb] = (/sql/i.test(name) && STATEMENT.exec(value)) || [];
    return verb ? [[asText(name), `${asText(verb)}*`]] : [];
  });
  return [...purposes, ...statements, ...(button ? [[asText(button), '*'] as Field] : [])];
}

/** The line that names the request and those like it. */
export function kindOf(request: Matched): string {
  const { method, url } = request;
  const purposes = new Map<string, Set<string>>();
  for (const [name, value] of purposesOf(request)) purposes.set(name, (purposes.get(name) ?? new Set()).add(value));
  const query = [...purposes].map(([name, values]) => `${name}=${values.size > 1 ? `{${[...values]}}` : [...values]}`);
  return `${method} ${url.host}${url.pathname.split('/').map(partOf).join('/')}${query.length > 0 ? `?${query.join('&')}` : ''}`;
}

/** Kinds that differ only in the value of their one field have a family, and one line can name them all. */
export const familyOf = (kind: string): string => kind.replace(/^([^=&]+=)[^&{}]*$/, '$1');

function kindsIn(line: string): string[] {
  const [, family, values] = /^([^=&]+=)\{([^{}&]*)\}$/.exec(line) ?? [];
  return values?.split(',').map((value) => family + value) ?? [line];
}

/** If the kind is one of `together`, its line names the rest of its family there, and what is `listed` of it already. */
export function lineFor(kind: string, together: Set<string>, listed: string[]): string {
  const family = familyOf(kind);
  const kinds = [...new Set([...listed.flatMap(kindsIn), ...together])].filter((each) => familyOf(each) === family);
  return together.has(kind) && kinds.length > 1 ? `${family}{${kinds.map((each) => each.slice(family.length))}}` : kind;
}

/** Whether `line` names all that an `older` line does. */
export const replaces = (line: string, older: string): boolean =>
  kindsIn(older).every((kind) => kindsIn(line).includes(kind));
