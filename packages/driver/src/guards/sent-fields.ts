/** What a write would send, for a person to read. */
import { parsedJson } from '../traffic/answer-body.ts';
import { isCsrfToken, type PausedRequest } from '../traffic/is-write.ts';
import { isSecret } from './classifier.ts';
import { HIDDEN, maskCredentials } from './credentials.ts';
import type { Masker } from './masker.ts';

const flatten = (value: unknown, name: string): [string, string][] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, each]) => flatten(each, name ? `${name}.${key}` : key))
    : [[name, String(value ?? '')]];

async function bodyFields({ headers, postData, postDataEntries = [] }: PausedRequest): Promise<[string, string][]> {
  const body = Buffer.concat(postDataEntries.map(({ bytes = '' }) => Buffer.from(bytes, 'base64')));
  const text = postData ?? body.toString();
  const json = parsedJson(text);
  if (json !== undefined) return flatten(json, '');
  return new Response(body, { headers }).formData().then(
    (form) => [...form].map(([name, value]) => [name, typeof value === 'string' ? value : value.name]),
    // It is no form.
    () => [['body', text]],
  );
}

/** The fields of its query and its body that are not empty, with secrets masked. */
export async function sentFields(request: PausedRequest, masker: Masker): Promise<[name: string, value: string][]> {
  return [...new URL(request.url).searchParams, ...(await bodyFields(request))]
    .filter(([, value]) => value !== '')
    .map(([name, value]) => [
      name,
      isCsrfToken(name) || isSecret(name, value) ? HIDDEN : maskCredentials(masker.text(value, undefined, `${name}=`)),
    ]);
}
