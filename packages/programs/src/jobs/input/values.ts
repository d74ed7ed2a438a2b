/** Turns what people type into the values of a job's parameters. */
import { quote, shorten } from '@szkrabok/driver';
import { daysOf, timeOf } from '@szkrabok/widgets/dates';
import type { Param } from '../file/header.ts';

/** A value, or what is wrong with it. */
export type Checked = { value: unknown } | { problem: string };

/** One way of writing a type. Gives undefined for a text that is not written so. */
type Notation = (text: string) => unknown;

/** A spreadsheet writes a long number with a large exponent, and has then lost its last digits. */
const numberWith =
  (decimal: string, grouping: string): Notation =>
  (text) => {
    const bare = text.replace(/^(-?)\p{Sc}\s?|\s?\p{Sc}$/u, '$1').replace('−', '-');
    const pattern = `^-?(0|[1-9]\\d*|[1-9]\\d{0,2}([${grouping}'’\\s]\\d{3})+)?([${decimal}]\\d+)?(E[-+]?0?\\d)?$`;
    const number = Number(bare.replace(new RegExp(`[^-\\dE${decimal}]`, 'g'), '').replace(',', '.'));
    return /\d/.test(bare) && new RegExp(pattern).test(bare) && Math.abs(number) < 1e15 ? number : undefined;
  };

const dayWith =
  (placeholder: string): Notation =>
  (text) =>
    timeOf(text) ? undefined : daysOf(text, /^\d+\./.test(text) ? {} : { placeholder })[0];

const BOOLEANS: [RegExp, boolean][] = [
  [/^(true|yes|y|1|x|on)$/i, true],
  [/^(false|no|n|0|off)$/i, false],
];

const TYPES: Record<Param['type'] & string, { is: string; notations: Notation[] }> = {
  string: { is: 'text', notations: [(text) => text] },
  number: {
    is: 'a number, such as 1234.5 (for a code such as 007, make the parameter a {string})',
    notations: [numberWith('.', ','), numberWith(',', '.')],
  },
  date: { is: 'a date, such as 2026-03-24', notations: [dayWith('dd/mm/yyyy'), dayWith('mm/dd/yyyy')] },
  boolean: { is: 'yes or no', notations: [(text) => BOOLEANS.find(([spelling]) => spelling.test(text))?.[1]] },
  'string[]': { is: 'a list', notations: [(text) => text.split(/\s*[,;\n]\s*/).filter(Boolean)] },
  secret: { is: 'the {{NAME}} of a secret', notations: [(text) => (/^\{\{\w+\}\}$/.test(text) ? text : undefined)] },
};

const typeOf = ({ type }: Param): (typeof TYPES)['string'] =>
  typeof type === 'string'
    ? TYPES[type]
    : {
        is: `one of ${type.join(', ')}`,
        notations: [(text) => type.find((each) => each.toLowerCase() === text.toLowerCase())],
      };

export interface Surroundings {
  /** The names under [secrets]. A page's or a stranger's text must not have one typed. */
  secrets: string[];
  /** Nothing speaks for a decimal point, as in a file whose separator is a semicolon. */
  mayUseComma?: boolean;
}

/** The other values of a column tell which way 01/02/2026 or 1,250 is meant. */
export function checkColumn(param: Param, column: unknown[], { secrets, mayUseComma }: Surroundings): Checked[] {
  const { is, notations } = typeOf(param);
  const texts = column.map((given) => String(given ?? '').trim() || (param.fallback ?? ''));
  const readable = texts.filter((text) => text && notations.some((read) => read(text) !== undefined));
  const agreed = notations.filter((read) => readable.every((text) => read(text) !== undefined));

  return column.map((given, index): Checked => {
    const text = texts[index] ?? '';
    const refuse = (why: string): Checked => ({
      problem: `${param.name} is ${quote(shorten(text, 60))}, which ${why}`,
    });
    const isList = param.type === 'string[]' && Array.isArray(given) && given.every((each) => typeof each !== 'object');
    if (typeof given === 'object' && given !== null && !isList)
      return { problem: `${param.name} is a list or an object, and not ${is}` };
    if (!text)
      return param.isOptional
        ? { value: undefined }
        : { problem: `${param.name} is empty (to allow that, write [${param.name}] in the job)` };
    if (param.type !== 'secret' && secrets.some((name) => text.includes(`{{${name}}}`)))
      return refuse('names a secret, and the parameter is no {secret}');
    if (isList) return { value: given.map(String) };
    if (typeof given === 'number' && param.type === 'number') return { value: given };
    const meanings = [...new Set((agreed.length > 0 ? agreed : notations).map((read) => read(text)))].filter(
      (each) => each !== undefined,
    );
    if (meanings.length === 0) return refuse(`is not ${is}`);
    const isPlain = param.type === 'number' && !mayUseComma && !text.includes(',');
    return meanings.length === 1 || isPlain
      ? { value: meanings[0] }
      : refuse(`could be ${meanings.join(' or ')}: write one of those`);
  });
}
