import { getPublicSuffix } from 'tldts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const COUNTRIES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const SECOND_LEVELS = ['ac', 'co', 'com', 'edu', 'go', 'gob', 'gov', 'ne', 'net', 'or', 'org'];

const withCountries = (level: string): string =>
  `${level}\\.(?:${COUNTRIES.filter((code) => getPublicSuffix(`a.${level}.${code}`) === `${level}.${code}`).join('|')})`;

/**
 * A regular expression for any top-level domain, or one of the usual public suffixes under a country's, such as co.uk.
 * Two labels of any kind would not do: anyone can have example.evil.com.
 */
export const ANY_SUFFIX = `(?:${['[a-z][a-z\\d-]+', ...SECOND_LEVELS.map(withCountries)].join('|')})`;
