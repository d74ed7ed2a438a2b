/** Text that another run of the same steps would show differently. */

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const TIME = new RegExp(
  String.raw`\d:\d\d|\d{4}[-/.]\d\d?[-/.]\d|\d[-/.]\d\d?[-/.]\d{2,4}|\b${MONTH} \d|\d ${MONTH} \d|\b(ago|just now)\b|^(now|today|yesterday)$`,
  'i',
);

export const tellsTime = (text: string): boolean => TIME.test(text);

/** A hash, a UUID or a token: one word that mixes letters and digits as no name does. */
export const isGenerated = (word: string): boolean =>
  /^(?=.*\d)[\da-f-]{7,}$/i.test(word) ||
  (word.length >= 6 && /\d[a-z]+\d|[a-z]\d+[a-z]|\d{4}/i.test(word) && /[a-z]/i.test(word));

export const holdsGenerated = (text: string): boolean => text.split(/[^\w-]+/).some(isGenerated);

/** A sum of money, or any number with two decimals that is no duration or size. It is a result, where a whole number may be an id. */
const AMOUNT =
  /\p{Sc} ?\d([\d,.]*\d)?|\d[\d,.]* ?(\p{Sc}|(zł|kr|Kč|Ft|lei|CHF|EUR|GBP|PLN|USD)(?!\p{L}))|(?<![\w.,:])\d[\d,]*[.,]\d\d(?![\w:]|[.,]\d| ?(m?s|sec\w*|[kKMG]i?B)\b)/gu;

export const amountIn = (text: string): string | undefined => text.match(AMOUNT)?.[0];

/** Matches the value in any case, but not as a part of a longer word or number, or as an id. */
export const asWords = (value: string): RegExp =>
  new RegExp(
    String.raw`(?<![\p{L}\d#]|\d[.,:/-])${value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\p{L}\d]|[.,:/-]\d)`,
    'giu',
  );

const KEPT = '\0';

/** The text with its amounts and entered values blanked, so that any number left in it varies. */
function withoutKept(text: string, entered: string[]): string {
  const blank = (found: string): string => KEPT.repeat(found.length);
  // Where a short number shows twice, one of the two may be an id.
  const isClear = (value: string): boolean => value.length > 2 || text.match(asWords(value))?.length === 1;
  return entered
    .filter(isClear)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.replace(asWords(value), blank), text.replace(AMOUNT, blank));
}

export function isSteady(text: string, entered: string[]): boolean {
  const rest = withoutKept(text, entered);
  return !/\d/.test(rest) && !tellsTime(rest);
}

/** The parts of the text between its numbers, times and ids. Amounts and entered values stay, and their parts come first. */
export function steadyParts(text: string, entered: string[]): string[] {
  if (isSteady(text, entered)) return [text];
  const blanked = withoutKept(text, entered);
  const rest = blanked.replace(new RegExp(`\\b${MONTH} \\d`, 'i'), (date) => '0'.repeat(date.length));
  // The words after a number may be those of a time, as in "5 minutes ago".
  const parts = tellsTime(blanked) ? /^[^\d]*?(?=\s*[^\s\0]*\d)|\0+/g : /(?<=^|\s)([^\s\d]+(\s|$))+/g;
  const weight = (part: string): number => (part.includes(KEPT) ? text.length : 0) + part.length;
  return [...rest.matchAll(parts)]
    .sort(([a], [b]) => weight(b) - weight(a))
    .map(({ 0: part, index }) => text.slice(index, index + part.length).trim());
}
