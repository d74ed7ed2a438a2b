import { parseOriginPattern } from './origin-pattern.ts';

/** An entry of `harmless`, such as `POST https://shop.example/api?action=search`. A part that is left out may be anything. */
export interface RequestPattern {
  /** In upper case. `WS` is a WebSocket. */
  method?: string;
  origin?: string;
  path?: string;
  /** Names and values, still percent-encoded. */
  fields: [name: string, value: string][];
}

const FORM = /^(?:([a-z]+|\*)\s+)?((?:[a-z*]+:\/\/)?[^\s/?#]+)?(\/[^\s?#]*)?(?:\?([^\s#&=]+=[^\s#]*))?$/i;
const METHODS = /^(GET|POST|PUT|PATCH|DELETE|WS|PROPFIND|PROPPATCH|REPORT|SEARCH|QUERY|MKCOL|COPY|MOVE|LOCK|UNLOCK)$/;

export function parseRequestPattern(text: string): RequestPattern | undefined {
  const [, verb = '*', origin, path, query] = FORM.exec(text.trim()) ?? [];
  const method = verb === '*' ? undefined : verb.toUpperCase();
  const fields = (query?.split('&') ?? []).map((field) => field.split(/=(.*)/, 2) as [string, string]);
  const isWhole =
    (origin === undefined ? path !== undefined : parseOriginPattern(origin) && !METHODS.test(origin.toUpperCase())) &&
    fields.every(({ length }) => length === 2);
  return isWhole && (!method || METHODS.test(method)) ? { method, origin, path, fields } : undefined;
}
