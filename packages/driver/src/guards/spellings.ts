/** The ways in which URLs, JSON, code, Markdown and markup repeat a value. */

const ENTITIES: Record<string, string> = {
  '&': 'amp',
  '<': 'lt',
  '>': 'gt',
  '"': 'quot',
  "'": 'apos',
  '\u00a0': 'nbsp',
};

export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const eitherCase = (hex: string): string => hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

function spellingsOf(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  const point = character.codePointAt(0) ?? 0;
  const spellings = [
    // The 25s are from a URL that is itself a parameter of another.
    [...Buffer.from(character)].map((byte) => `%(?:25){0,2}${eitherCase(byte.toString(16).padStart(2, '0'))}`).join(''),
    units.map((unit) => String.raw`\\u${eitherCase(unit)}`).join(''),
    `&(?:#0?${point}|#x${eitherCase(point.toString(16))}|${ENTITIES[character] ?? '#'});`,
    ...(character === ' ' ? [String.raw`\+|%2[bB]`] : []),
    ...(character < ' ' ? [escapePattern(JSON.stringify(character).slice(1, -1))] : []),
    character === '\\' ? String.raw`\\\\?` : String.raw`\\{0,3}${escapePattern(character)}`,
  ];
  return `(?:${spellings.join('|')})`;
}

/** The source of a `u` pattern for the value, with each character as it is or in any of its escapes. */
export const anySpelling = (value: string): string => [...value.toWellFormed()].map(spellingsOf).join('');
