/** Whether some text that equals a password is that password, or only the same word. */
import { unescape } from 'node:querystring';
import { isSurelySecret } from './classifier.ts';

const LONGEST_WORD = 13;
const LONGEST_NUMBER = 9;
const TOO_SHORT = 5;

/** A word or a number may stand in a page for reasons of its own, as `admin` does in `/admin/users`. */
export const mayBeChance = (value: string): boolean =>
  value.length <= TOO_SHORT ||
  (/^\d+$/.test(value) && value.length <= LONGEST_NUMBER) ||
  (/^(?:\p{L}[\p{Ll}\p{Lo}\p{M}]+|\p{Lu}+)$/u.test(value) && value.length <= LONGEST_WORD);

/** The text on each side of an occurrence. */
export interface Around {
  before: string;
  after: string;
}

/** `name=`, `"name": "`, `name is ` and a multipart form's `name="name"`. */
const NAMED = /([\p{L}\p{N}_.%[\]$-]+)(?:\\?["']? ?[:=] ?| (?:is|was):? | (?=["'])|"\r?\n\r?\n)\\?["']?$/u;

/** The name that it stands under, if it is a whole value. */
export function nameOver({ before, after }: Around): string | undefined {
  const name = /^(?:$|[\s&#;,)}<"'\\]|[.!](?!\S))/.test(after) ? NAMED.exec(before)?.[1] : undefined;
  return name && unescape(name);
}

/** It is sent as a password: under its field's name, under a name that says so, or before the host in a URL. */
export function isSent(around: Around, names: Set<string>): boolean {
  const name = nameOver(around);
  if (name !== undefined && (names.has(name) || isSurelySecret(name, 'any'))) return true;
  return /:\/\/[^/\s:]*:$/.test(around.before) && around.after.startsWith('@');
}

/** It is a whole line, string or `value`, which is how code and pages repeat a field. */
export function standsAlone(around: Around): boolean {
  const { before, after } = around;
  if (/^(?:value|text|printed)$/.test(nameOver(around) ?? '')) return true;
  // In a snapshot, text shares its line with the controls around it.
  if (/(?:^|\n|\[e\d+\] )$/.test(before) && /^ [a-z]+ "/.test(after)) return true;
  return /(?:^|\n)(?:[\s+-]*|\d+\. )["']?$|[[,]\s*["']$/.test(before) && /^(?:$|\n|["'](?! \[e))/.test(after);
}

/** It is a part of a URL's or a file's path, or of a host's name. */
export const isInPath = ({ before, after }: Around): boolean =>
  /[/\\](?:[\w.-]*[._-])?$/.test(before) || /^(?:[/\\](?!["'])|\.\w)/.test(after);
