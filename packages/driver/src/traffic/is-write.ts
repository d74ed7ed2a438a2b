/** The one definition of a write: a request that may change something on the server. */
import { parse } from '@0no-co/graphql.web';
import { parsedJson } from './answer-body.ts';

/** What frameworks call the parameter that guards against forged requests. */
const CSRF_TOKEN = /csrf|xsrf|nonce$|^(_?token|authenticity_token|__requestverificationtoken|sesskey|form_key)$/i;

const GRAPHQL_KEYS = /^(query|variables|operation_?name|extensions|(query|operation|document|doc)?_?id)$/i;

export const isCsrfToken = (name: string): boolean => CSRF_TOKEN.test(name);

export interface SentRequest {
  method: string;
  url: string;
  postData?: string;
  headers?: Record<string, string>;
}

/** A request that has been held before it leaves, with its whole body. */
export interface PausedRequest extends SentRequest {
  headers: Record<string, string>;
  hasPostData?: boolean;
  postDataEntries?: { bytes?: string }[];
}

/** The library's own types need the `graphql` package. */
interface Definition {
  operation?: string;
  name?: { value: string };
  selectionSet?: { selections: readonly { name?: { value: string } }[] };
}

function definitionsIn(source: unknown): readonly Definition[] {
  try {
    return typeof source === 'string' && source.includes('{') ? parse(source).definitions : [];
  } catch {
    // Many requests have a `query` that is not GraphQL.
    return [];
  }
}

/** Undefined for what is not GraphQL, or sends only a stored operation's id. */
function operationOf(call: unknown): Definition | undefined {
  const { query, operationName } = (call ?? {}) as Record<string, unknown>;
  const operations = definitionsIn(query).filter(({ operation }) => operation);
  return operations.find(({ name }) => name?.value === operationName) ?? operations[0];
}

const parametersOf = (url: string): URLSearchParams => URL.parse(url)?.searchParams ?? new URLSearchParams();

/** A body with other keys, or under another method, may be a query that is being saved. */
function operationsOf({ method, url, postData, headers = {} }: SentRequest): (Definition | undefined)[] {
  if (method === 'GET') return [operationOf(Object.fromEntries(parametersOf(url)))];
  if (method !== 'POST') return [];
  const isBare = Object.entries(headers).some((header) => /^content-type,application\/graphql/i.test(header.join()));
  const calls = [parsedJson(postData) ?? (isBare ? { query: postData } : {})].flat();
  return calls.map((call) =>
    Object.keys(call ?? {}).every((key) => GRAPHQL_KEYS.test(key)) ? operationOf(call) : undefined,
  );
}

/** The names of the GraphQL mutations that the request calls, such as `deleteIssue`. */
export const mutationsOf = (request: SentRequest): string[] =>
  operationsOf(request).flatMap((each) =>
    each?.operation === 'mutation' ? (each.selectionSet?.selections ?? []).map(({ name }) => name?.value ?? '') : [],
  );

export function isWrite(request: SentRequest): boolean {
  const { method, url } = request;
  if (method === 'HEAD' || method === 'OPTIONS') return false;
  const operations = operationsOf(request);
  if (operations.length > 0 && operations.every(Boolean))
    return operations.some((each) => each?.operation === 'mutation');
  return method !== 'GET' || [...parametersOf(url)].some(([name, value]) => value !== '' && isCsrfToken(name));
}
