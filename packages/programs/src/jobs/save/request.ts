/** What a save is asked for. */
import { quote, SzkrabokError } from '@szkrabok/driver';
import { camelCase } from 'es-toolkit';
import { PARAM_NAME } from '../file/header.ts';

export interface SaveRequest {
  params?: Record<string, string | number | boolean>;
  code?: string;
  description?: string;
  site?: string;
  login?: string;
  writes?: number;
  own?: boolean;
  overwrite?: boolean;
}

export const refuse = (why: string): never => {
  throw new SzkrabokError('usage', `The job was not saved. ${why}`);
};

export type Given = Record<string, string>;

const paramName = (name: string): string => (PARAM_NAME.test(name) ? name : camelCase(name));

export function givenIn({ params = {} }: SaveRequest): Given {
  const pairs = Object.entries(params).map(([key, value]) => {
    if (!PARAM_NAME.test(paramName(key))) refuse(`${quote(key)} cannot be a parameter's name. Begin it with a letter.`);
    if (String(value).trim() === '') refuse(`${key} has no value. Give the one that was used.`);
    return [paramName(key), String(value)];
  });
  return Object.fromEntries(pairs);
}
