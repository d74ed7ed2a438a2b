/** Days and times of day, as pickers write them. */

export interface Hints {
  /** The page's language, for the names of months. */
  language?: string;
  /** The field's placeholder, which may give the order of day and month. */
  placeholder?: string;
}

const LANGUAGES = 'en de fr es it pt nl pl cs sv da nb fi tr ru uk'.split(' ');
const TIME = /(?:T|(?<![\d:]))(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?: ?([ap])\.?m\b\.?)?Z?/i;

const monthNames = new Map<string, string[][]>();

function monthsIn(language: string): string[][] {
  const known = monthNames.get(language);
  if (known) return known;
  // Many languages decline the month when a day stands beside it.
  const formats = [{}, { day: 'numeric' } as const].map(
    (day) => new Intl.DateTimeFormat(language, { ...day, month: 'long', calendar: 'gregory' }),
  );
  const names = Array.from({ length: 12 }, (_, month) =>
    formats.map(
      (format) =>
        format
          .formatToParts(new Date(2001, month, 15))
          .find(({ type }) => type === 'month')
          ?.value.toLowerCase() ?? '',
    ),
  );
  monthNames.set(language, names);
  return names;
}

function monthNamed(words: string[], { language = '' }: Hints): number | undefined {
  if (words.length === 0) return undefined;
  for (const each of [/^[a-z]{2,3}\b/i.exec(language)?.[0] ?? 'en', ...LANGUAGES]) {
    // From the end, since a weekday comes first and may look like a month.
    for (const word of words.toReversed()) {
      const index = monthsIn(each).findIndex((names) => names.some((name) => name.startsWith(word)));
      if (index >= 0) return index + 1;
    }
  }
  return undefined;
}

/** The days that the text can mean, as 2031-05-04. There are two where day and month could be either way round. */
export function daysOf(text: string, hints: Hints = {}): string[] {
  const date = text.replace(TIME, ' ').trim().toLowerCase();
  const numbers = date.match(/\d+/g) ?? [];
  const words = date.match(/\p{L}{3,}/gu) ?? [];
  const [a = '', b = '', c = ''] = numbers;
  let orders: (string | number | undefined)[][] = [];
  if (numbers.length === 2 && words.length <= 3) {
    const month = monthNamed(words, hints);
    orders = [a.length === 4 ? [a, month, b] : [b, month, a]];
  } else if (numbers.length === 3 && words.length <= 1) {
    const order = /\bd+\W+m+\W|\bm+\W+d+\W/i.exec(hints.placeholder ?? '')?.[0][0]?.toLowerCase();
    const dayFirst = order ? order === 'd' : date.includes('.') || undefined;
    if (a.length === 4) orders = [[a, b, c]];
    else orders = [...(dayFirst === true ? [] : [[c, a, b]]), ...(dayFirst === false ? [] : [[c, b, a]])];
  }
  const days = orders.flatMap(([year, month, day]) => {
    if (!/^(\d\d|[12]\d{3})$/.test(String(year))) return [];
    const whole = Number(year) + (Number(year) >= 100 ? 0 : Number(year) < 69 ? 2000 : 1900);
    const found = new Date(Date.UTC(whole, Number(month) - 1, Number(day)));
    const exists = found.getUTCMonth() + 1 === Number(month) && found.getUTCDate() === Number(day);
    return exists ? found.toISOString().slice(0, 10) : [];
  });
  return [...new Set(days)];
}

/** Seconds since midnight. */
export function timeOf(text: string): number | undefined {
  const [, hour, minute, second = 0, half] = TIME.exec(text) ?? [];
  if (!hour) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return (hours * 60 + Number(minute)) * 60 + Number(second);
}

const isTime = (text: string): boolean => text !== '' && text.replace(TIME, '') === '';

export const isMoment = (text: string): boolean => text.length <= 40 && (isTime(text) || daysOf(text).length > 0);

/** Undefined where what was typed is neither a day nor a time. */
export function sameMoment(typed: string, held: string, hints: Hints): boolean | undefined {
  if (!isMoment(typed)) return undefined;
  if (held === typed.replace(/\D/g, '')) return true;
  if (timeOf(typed) !== undefined && timeOf(typed) !== timeOf(held)) return false;
  if (isTime(typed)) return isTime(held);
  // Whichever way round day and month are meant, they have to stay that way.
  const start = (text: string): string | undefined => /^(\d\d?)\W+(\d\d?)\W+\d/.exec(text)?.slice(1).map(Number).join();
  const [wanted, got] = [daysOf(typed, hints), daysOf(held, hints)];
  if (start(typed) && start(held) && start(typed) !== start(held) && daysOf(typed.replaceAll('.', '/')).length > 1)
    return false;
  return (wanted.length > 0 ? wanted : daysOf(typed)).some((day) => got.includes(day));
}
