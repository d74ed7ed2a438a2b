/** Amounts as people and masks write them: either decimal mark, grouping, a sign, a currency or a unit. */

interface Amount {
  negative: boolean;
  /** The digits with their marks. */
  body: string;
  unit: string;
}

const AMOUNT =
  /^([-+(]?) ?(\p{L}{0,2}\p{Sc}|\p{L}{2,3}\.?(?= )|) ?([-+]?)([.,]?\d(?:[\d.,' ]*\d)?)[.,]? ?(\p{Sc}|%|°?\p{L}{1,3}\.?|)(\)?)$/u;
const GROUPED = /^(\d+|[1-9]\d{0,2}([.,' ])(\d{2,3}\2)*\d{3})$/;

function amountOf(text: string): Amount | undefined {
  const [, lead, before = '', sign, body, after = '', close] =
    AMOUNT.exec(text.replace(/[−–]/g, '-').replace(/’/g, "'")) ?? [];
  if (!body || (lead === '(') !== (close === ')')) return undefined;
  return { negative: lead === '-' || lead === '(' || sign === '-', body, unit: before + after };
}

/** What the digits can mean, as `whole.fraction`. "1,250" has two readings, the grouped one first. */
function readings(body: string): string[] {
  const [, whole = '', mark = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(body) ?? [];
  const plain = (digits: string, rest: string): string =>
    `${digits.replace(/\D/g, '').replace(/^0+/, '')}.${rest.replace(/0+$/, '')}`;
  const decimal = mark !== '' && !whole.includes(mark) && (whole === '' || GROUPED.test(whole));
  return [...(GROUPED.test(body) ? [plain(body, '')] : []), ...(decimal ? [plain(whole, fraction)] : [])];
}

export const isAmount = (text: string): boolean => readings(amountOf(text)?.body ?? '').length > 0;

export const isZero = (text: string): boolean => readings(amountOf(text)?.body ?? '').includes('.');

function sameUnit(typed: string, held: string): boolean {
  const isSymbol = (unit: string): boolean => /\p{Sc}/u.test(unit);
  const isCode = (unit: string): boolean => /^[A-Z]{3}$/.test(unit);
  if (typed.toLowerCase() === held.toLowerCase()) return true;
  // A field may name its own unit, but not a multiple.
  if (!typed) return !/^[kKMB]$/.test(held);
  if (!held) return isSymbol(typed) || isCode(typed) || typed === '%';
  return (isSymbol(typed) && isCode(held)) || (isCode(typed) && isSymbol(held));
}

/** Undefined where the two cannot be compared as amounts, as with a number that became a phone number. */
export function sameAmount(typed: string, held: string): boolean | undefined {
  const [wanted, got] = [amountOf(typed), amountOf(held)];
  const meant = readings(wanted?.body ?? '');
  if (!wanted || meant.length === 0) return undefined;
  const shown = readings(got?.body ?? '');
  if (!got || shown.length === 0) return wanted.negative || /[.,]/.test(wanted.body) ? false : undefined;
  // The zeros in front of a postcode or an account number are part of it.
  if (/^0\d{2,}$/.test(wanted.body) && !got.body.replace(/\D/g, '').startsWith(wanted.body)) return false;
  // A lone point is taken as a decimal mark and a lone comma as grouping, unless the field kept the mark where it was.
  const likely = got.body.startsWith(wanted.body)
    ? meant
    : wanted.body.includes('.')
      ? meant.slice(-1)
      : meant.slice(0, 1);
  return (
    likely.some((value) => shown.includes(value) && (value === '.' || wanted.negative === got.negative)) &&
    sameUnit(wanted.unit, got.unit)
  );
}
