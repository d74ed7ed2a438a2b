/** Whether what a field holds still means what was typed into it. */
import { type Hints, sameMoment } from './dates.ts';
import { isZero, sameAmount } from './numbers.ts';

const SEPARATORS = /[\s\-_()./:,+]/g;

const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐-—]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();

/** A phone field may put its country's code in front, in place of a leading zero. */
function gainedCountryCode(typed: string, held: string): boolean {
  if (!/^[\d ().-]{7,}$/.test(typed) || !/^\+[\d ().-]+$/.test(held)) return false;
  const national = typed.replace(/\D/g, '').replace(/^0+/, '');
  return national.length >= 6 && new RegExp(`^\\d{0,3}0?${national}$`).test(held.replace(/\D/g, ''));
}

/** A card or account number of which only the end is left to see. */
function isConcealed(typed: string, held: string): boolean {
  const [whole, shown] = [typed.replace(SEPARATORS, ''), held.replace(SEPARATORS, '')];
  return /[•*●]{3}/.test(shown) && whole.length === shown.length && whole.endsWith(shown.replace(/^[•*●]+/, ''));
}

/** Phone, card and account numbers may be grouped in any way. A point, colon or slash has to keep its place. */
function sameCode(typed: string, held: string): boolean {
  if (!/\d/.test(typed) || typed.replace(SEPARATORS, '') !== held.replace(SEPARATORS, '')) return false;
  if (/^\d+$/.test(held) || (/^\+?\d{2,}(\.\d{2,}){2,}$/.test(typed) && !held.includes('.'))) return true;
  const places = (text: string, marks: RegExp): number[] =>
    [...text.matchAll(marks)].map(({ index }) => text.slice(0, index).replace(SEPARATORS, '').length);
  const kept = places(held, SEPARATORS);
  return places(typed, /[./:,]/g).every((place) => kept.includes(place));
}

/** A cleared field may show its mask, its currency or a zero. */
const isBlank = (held: string): boolean => !/[\p{L}\p{N}]/u.test(held.replace(/^\+\d{1,3}\b/, '')) || isZero(held);

export function sameMeaning(given: string, holds: string, hints: Hints = {}): boolean {
  if (given === holds) return true;
  const [typed, held] = [tidy(given), tidy(holds)];
  if (typed === '') return isBlank(held);
  const [wanted, got] = [typed.toUpperCase().toLowerCase(), held.toUpperCase().toLowerCase()];
  if (wanted === got || gainedCountryCode(typed, held) || isConcealed(typed, held)) return true;
  const verdict = sameMoment(typed, held, hints) ?? sameAmount(typed, held);
  if (verdict !== undefined) return verdict;
  const words = (text: string): string => text.replace(/(?<=.)[ _-]+/g, ' ');
  const address = got.replace(/^https?:\/\/|^[@#]/, '');
  return (
    words(wanted) === words(got) ||
    [address, address.replace(/\/$/, ''), got.replace(/\/$/, '')].includes(wanted) ||
    sameCode(wanted, got)
  );
}
