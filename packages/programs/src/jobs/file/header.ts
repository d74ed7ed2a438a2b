/** The comment at the top of a job, which says what it is for and what it takes. */
import { suggest, SzkrabokError } from '@szkrabok/runtime/admin';
import { parse, type Spec } from 'comment-parser';

const VERSION = 1;
const TYPES = ['string', 'number', 'boolean', 'date', 'string[]', 'secret'] as const;
const CHOICE = /'([^']*)'|"([^"]*)"/g;

/** As the value of `@login`: the site needs a login, and there is no job for it. */
export const BY_PERSON = 'person';
export const UNPROVEN = '@unproven Its first success will be noted here, as expect() lines.';
export const PARAM_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

export interface Param {
  name: string;
  /** A list stands for one of its texts. */
  type: (typeof TYPES)[number] | string[];
  isOptional?: boolean;
  /** What stands for an empty value. */
  fallback?: string;
  description?: string;
}

export interface Header {
  description: string;
  site: string;
  login?: string;
  params: Param[];
  /** It has never been seen to succeed, so nothing says what its success looks like. */
  isUnproven?: boolean;
}

function paramOf(
  { name, type, optional, default: fallback, description }: Spec,
  refuse: (why: string) => never,
): Param {
  const choices = [...type.matchAll(CHOICE)].map(([, single, double]) => single ?? double ?? '');
  const known = choices.length > 0 ? choices : TYPES.find((each) => each === (type.toLowerCase() || 'string'));
  if (!PARAM_NAME.test(name)) refuse('Write a parameter as @param {string} name, with no space in its name.');
  return {
    name,
    type: known ?? refuse(`There is no type {${type}}. ${suggest(type, [...TYPES])}`),
    isOptional: optional,
    fallback: fallback?.replace(/^(['"])(.*)\1$/, '$2'),
    description: description || undefined,
  };
}

/** Undefined for a file that is no job. */
export function readHeader(code: string, file: string): Header | undefined {
  const block = parse(code).find(({ tags }) => tags.some(({ tag }) => tag === 'site'));
  if (!block) return undefined;
  const header: Header = { description: block.description, site: '', params: [] };
  for (const spec of block.tags) {
    const refuse = (why: string): never => {
      throw new SzkrabokError('bad_config', `${file}:${Number(spec.source[0]?.number) + 1}: ${why}`);
    };
    const { tag, name, problems } = spec;
    if (problems[0]) refuse(`@${tag} cannot be read: ${problems[0].message}.`);
    if (tag === 'version' && name !== String(VERSION))
      refuse(`This szkrabok reads jobs of version ${VERSION}, and not ${name}. Upgrade szkrabok.`);
    if (tag === 'site')
      header.site =
        /^https?:\/\//.test(name) && URL.canParse(name)
          ? name
          : refuse('@site takes an address, such as https://shop.example.');
    if (tag === 'login') header.login = name || BY_PERSON;
    if (tag === 'unproven') header.isUnproven = true;
    if (tag === 'param') header.params.push(paramOf(spec, refuse));
  }
  return header;
}

export function writeHeader({ description, site, login, params, isUnproven }: Header): string {
  const lines = [
    description
      .replace(/\s+/g, ' ')
      .replaceAll('*/', '* /')
      .replace(/^[@ ]+/, ''),
    `@version ${VERSION}`,
    `@site ${site}`,
    login && `@login ${login}`,
    ...params.map(({ name, type }) => `@param {${String(type)}} ${name}`),
    isUnproven && UNPROVEN,
  ];
  return `/**\n${lines.flatMap((line) => (line ? ` * ${line}\n` : [])).join('')} */\n`;
}

/** Such as `add-bug(subject, hours?)`. */
export const signatureOf = (name: string, params: Param[]): string =>
  `${name}(${params.map((param) => param.name + (param.isOptional ? '?' : '')).join(', ')})`;
