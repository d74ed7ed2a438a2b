import { SzkrabokError } from '@szkrabok/runtime/admin';

/** The part of JSON Schema that decides how an argument is typed on a command line. */
export interface Schema {
  type?: string | string[];
  description?: string;
  enum?: string[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

const YES = /^(true|yes|on|1|accept|ok)$/i;
const NO = /^(false|no|off|0|dismiss|cancel)$/i;

/** Whether the argument takes several words. */
export const isStructured = ({ type }: Schema): boolean => type === 'array' || type === 'object';

/** The two keys of a list's items, when they can be typed as pairs of words: `fill-form e3 Ada e4 London`. */
export function pairKeys({ items }: Schema): [string, string] | undefined {
  const properties = Object.entries(items?.properties ?? {});
  const flat = properties.length === 2 && !properties.some(([, each]) => isStructured(each));
  return flat ? (properties.map(([key]) => key) as [string, string]) : undefined;
}

export const takesJson = (schema: Schema): boolean => schema.type === 'object' || schema.items?.type === 'object';

export function parseJson(text: string, label: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    // The parser's own message quotes the text, which may hold a password.
    const position = /at position (\d+)/.exec((cause as Error).message)?.[1];
    const lines = text.slice(0, Number(position)).split('\n');
    const at = position ? ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}` : '';
    const rule = 'Keys and strings need straight double quotes, and there are no comments or trailing commas.';
    const message = `${label} is not valid JSON${at}. ${rule}`;
    throw new SzkrabokError('malformed_json', message, { cause });
  }
}

function scalar(word: string, { type }: Schema, label: string): unknown {
  if (type === 'boolean') {
    if (YES.test(word) || NO.test(word)) return YES.test(word);
    throw new SzkrabokError('usage', `${label} must be true or false (or accept or dismiss), not "${word}".`);
  }
  if (type !== 'number' && type !== 'integer') return word;
  if (/^\s*[-+]?(\d+\.?\d*|\.\d+)\s*$/.test(word)) return Number(word);
  throw new SzkrabokError('usage', `${label} must be a number, not "${word}".`);
}

function assignment(word: string, label: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
  if (key === undefined || value === undefined) throw new SzkrabokError('usage', `${label} takes KEY=VALUE, or JSON.`);
  return [key, value];
}

function pairs(words: string[], [first, second]: [string, string], label: string): object[] {
  // Selectors contain equals signs, so the TARGET=VALUE form is accepted only for refs.
  const rest = words.slice();
  const found: object[] = [];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [key, value] = /^@?e\d+=/.test(word) ? assignment(word, label) : [word, rest.shift()];
    if (value === undefined) {
      throw new SzkrabokError(
        'usage',
        `${label} takes pairs of ${first} and ${second}, and the last ${first} has no ${second}.`,
      );
    }
    found.push({ [first]: key, [second]: value });
  }
  return found;
}

/** Parses the word or words typed for an argument. The operation's own schema validates the result. */
export function parseValue(typed: string | string[], schema: Schema, label: string): unknown {
  if (typeof typed === 'string') return scalar(typed, schema, label);
  // An attribute selector starts with a bracket too, but never with a bracket and a brace.
  if (takesJson(schema) && /^\s*(\{|\[\s*[{\]])/.test(typed[0] ?? '')) {
    const values = typed.map((word) => parseJson(word, label));
    return schema.type === 'array' ? values.flat() : Object.assign({}, ...values);
  }
  if (schema.type === 'object') return Object.fromEntries(typed.map((word) => assignment(word, label)));
  const keys = pairKeys(schema);
  if (keys) return pairs(typed, keys, label);
  return typed.flatMap((word) =>
    takesJson(schema) ? parseJson(word, label) : scalar(word, schema.items ?? {}, label),
  );
}
