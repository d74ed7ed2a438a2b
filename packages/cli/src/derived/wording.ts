import type { Operation } from '@szkrabok/driver';
import { isStructured, pairKeys, type Schema, takesJson } from './values.ts';

interface Wording {
  summary: string;
  description: string;
  /** By key of the input. */
  remarks: Record<string, string>;
}

/** Splits off each "key: ..." sentence of a description, so that the help can show it beside that argument. */
export function wordingOf({ description, input }: Operation): Wording {
  const [summary = '', ...others] = description.split(/(?<=\.) /);
  const kept = [summary];
  const remarks: Record<string, string> = {};
  for (const sentence of others) {
    const [, key = '', remark = ''] = /^(\w+): (.*?)\.?$/.exec(sentence) ?? [];
    if (Object.hasOwn(input.shape, key)) remarks[key] = remark;
    else kept.push(sentence);
  }
  return { summary, description: kept.join(' '), remarks };
}

/** The ways in which a value may be typed. */
export function formsOf(schema: Schema, positional: boolean): string[] {
  const forms = [
    schema.enum?.join(', '),
    positional && schema.type === 'boolean' && 'true or false, accept or dismiss',
    pairKeys(schema) && `pairs of ${pairKeys(schema)?.join(' and ')}`,
    schema.type === 'object' && 'KEY=VALUE',
    takesJson(schema) && 'JSON',
  ].filter(Boolean);
  return [forms.join(', or '), !positional && isStructured(schema) ? 'repeatable' : ''];
}
