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

/** The longest part of the text that has no number, time or id in it, apart from those that were typed. */
export function steadyPart(text: string, typed: string[]): string {
  const own = typed.filter((each) => text.includes(each)).sort((a, b) => b.length - a.length)[0];
  const rest = own === undefined ? text : text.replace(own, ' ');
  if (!/\d/.test(rest) && !tellsTime(rest)) return text;
  if (own !== undefined) return own;
  if (tellsTime(text)) return /^(.*?)\s*\S*\d/.exec(text.replace(new RegExp(`\\b${MONTH} \\d`, 'i'), '0'))?.[1] ?? '';
  const parts = text.split(/\S*\d\S*/).map((part) => part.trim());
  return parts.sort((a, b) => b.length - a.length)[0] ?? '';
}
