/** What a write would send. */
import { isUtf8 } from 'node:buffer';
import { shorten } from '../base/cap.ts';
import { parsedJson } from '../traffic/answer-body.ts';
import { isCsrfToken, type PausedRequest } from '../traffic/is-write.ts';
import { isSecret } from './classifier.ts';
import { HIDDEN, maskCredentials } from './credentials.ts';
import type { Masker } from './masker.ts';

export type Field = [name: string, value: string];

/** How much more of a value is masked than is shown, so that the cut leaves no half of a secret. */
const MARGIN = 5_000;

function flatten(value: unknown, name: string): Field[] {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0)
    return [[name || 'body', typeof value === 'string' ? value : JSON.stringify(value)]];
  // Scripts often send a form as a list of names and values.
  const { name: label, value: held, ...rest } = value as Record<string, unknown>;
  const isPair = typeof label === 'string' && held !== undefined;
  return [...(isPair ? [[label, held] as const] : []), ...Object.entries(isPair ? rest : value)].flatMap(
    ([key, each]) => flatten(each, name ? `${name}.${key}` : key),
  );
}

async function bodyFields({ headers, hasPostData, postData = '', postDataEntries }: PausedRequest): Promise<Field[]> {
  const parts = postDataEntries?.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'));
  const body = Buffer.concat(parts ?? [Buffer.from(postData)]);
  if (body.length === 0) return hasPostData ? [['body', '(the browser does not show it)']] : [];
  const json = parsedJson(body.toString());
  if (json !== undefined) return flatten(json, '');
  const type = Object.entries(headers).filter(([name]) => /^content-type$/i.test(name));
  return new Response(body, { headers: type }).formData().then(
    (form) => [...form].map(([name, value]) => [name, typeof value === 'string' ? value : value.name]),
    // It is no form.
    () => [['body', isUtf8(body) ? body.toString() : `(${body.length} bytes of data)`]],
  );
}

/** The fields of its query and its body, as they are. */
export const fieldsOf = async (request: PausedRequest): Promise<Field[]> => [
  ...new URL(request.url).searchParams,
  ...(await bodyFields(request)),
];

/** The fields for a person to read: with secrets masked, and cut to these limits. The empty ones share the last line. */
export function shownFields(all: Field[], masker: Masker, most: { fields: number; characters: number }): Field[] {
  const fields = all.filter(([, value]) => value !== '');
  const masked = (text: string, name = ''): string =>
    shorten(maskCredentials(masker.text(text.slice(0, most.characters + MARGIN), undefined, name)), most.characters);
  const shown = fields
    .slice(0, most.fields)
    .map(([name, value]): Field => [
      masked(name),
      isCsrfToken(name) || isSecret(name, value.slice(0, MARGIN)) ? HIDDEN : masked(value, `${name}=`),
    ]);
  const empty = all.flatMap(([name, value]) => (value === '' ? name : []));
  if (fields.length > most.fields) shown.push(['…', `and ${fields.length - most.fields} more`]);
  return empty.length > 0 ? [...shown, ['(empty)', masked(empty.join(', '))]] : shown;
}
