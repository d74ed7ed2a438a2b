import { ChatError } from '../format/error.ts';
import { isObject, type Json } from '../format/json.ts';

const VERBIAGE = /^[A-Z]+(-[A-Z]+)*$/;
export const KEY_RULE = 'A key is words of the letters A to Z joined by single dashes, such as MY-NOTES.';

export function isVerbiage(key: string): boolean {
  return VERBIAGE.test(key);
}

export function normaliseKey(key: string, place: string): string {
  // Only a to z are raised, because toUpperCase() would also turn "ß" into "SS".
  const normal = key
    .trim()
    .replace(/\s+/g, '-')
    .replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  if (isVerbiage(normal)) return normal;
  throw new ChatError('bad_name', `${JSON.stringify(key)} in ${place} cannot be a key. ${KEY_RULE}`);
}

/** `value` with every key in it normalised. `place` is its path, for messages. */
export function normaliseValue(value: Json, place: string): Json {
  if (Array.isArray(value)) return value.map((element, index) => normaliseValue(element, `${place}/${index}`));
  if (!isObject(value)) return value;
  const spellings = new Map<string, string>();
  const members = Object.entries(value).map(([written, member]) => {
    const key = normaliseKey(written, place);
    const rival = spellings.get(key);
    if (rival !== undefined) {
      const both = `${JSON.stringify(rival)} and ${JSON.stringify(written)}`;
      throw new ChatError('bad_name', `${both} in ${place} would both become ${key}. Rename one.`);
    }
    spellings.set(key, written);
    return [key, normaliseValue(member, `${place}/${key}`)] as const;
  });
  return Object.fromEntries(members);
}
