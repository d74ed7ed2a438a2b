/** The one definition of a write: a request that may change something on the server. */
import { parse } from '@0no-co/graphql.web';
import { parsedJson } from './answer-body.ts';

/** What frameworks call the parameter that guards against forged requests. */
const CSRF_TOKEN = /csrf|xsrf|nonce$|^(_?token|authenticity_token|__requestverificationtoken|sesskey|form_key)$/i;

export const isCsrfToken = (name: string): boolean => CSRF_TOKEN.test(name);

export interface SentRequest {
  method: string;
  url: string;
  postData?: string;
}

/** A request that has been held before it leaves, with its whole body. */
export interface PausedRequest extends SentRequest {
  headers: Record<string, string>;
  postDataEntries?: { bytes?: string }[];
}

/** The library's own types need the `graphql` package. */
type Definitions = readonly { operation?: string; name?: { value: string } }[];

function definitionsIn(source: unknown): Definitions {
  try {
    return typeof source === 'string' && source.includes('{') ? parse(source).definitions : [];
  } catch {
    // Many requests have a `query` that is not GraphQL.
    return [];
  }
}

/** `query`, `mutation` or `subscription`. Undefined for what is not GraphQL, or sends only a stored operation's id. */
function operationOf(call: unknown): string | undefined {
  const { query, operationName } = (call ?? {}) as Record<string, unknown>;
  const operations = definitionsIn(query).filter(({ operation }) => operation);
  return (operations.find(({ name }) => name?.value === operationName) ?? operations[0])?.operation;
}

export function isWrite({ method, url, postData }: SentRequest): boolean {
  if (method === 'HEAD' || method === 'OPTIONS') return false;
  const parameters = URL.parse(url)?.searchParams ?? new URLSearchParams();
  const calls = method === 'GET' ? Object.fromEntries(parameters) : (parsedJson(postData) ?? { query: postData });
  const operations = [calls].flat().map(operationOf);
  if (operations.length > 0 && operations.every(Boolean)) return operations.includes('mutation');
  return method !== 'GET' || [...parameters].some(([name, value]) => value !== '' && isCsrfToken(name));
}
