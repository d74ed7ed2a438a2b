import { SzkrabokError } from '@szkrabok/runtime/admin';
import type * as z from 'zod';
import { inputSchema, type Signature } from './schema.ts';

function explain(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys')
    return `unknown argument ${issue.keys.map((key) => JSON.stringify(key)).join(', ')}`;
  const name = issue.path.join('.');
  if (issue.code === 'invalid_type' && issue.input === undefined) return `"${name}" is missing`;
  return `${name ? `"${name}"` : 'the arguments'}: ${issue.message.replace(/^Invalid \w+: /, '')}`;
}

function signature(operation: Signature): string {
  const { properties, required = [] } = inputSchema(operation);
  return Object.keys(properties)
    .map((name) => (required.includes(name) ? name : `${name}?`))
    .join(', ');
}

export function parseArguments(operation: Signature, given: unknown): Record<string, unknown> {
  // Some models send null for an optional argument that they mean to leave out.
  const isObject = typeof given === 'object' && given !== null && !Array.isArray(given);
  const args = isObject
    ? Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null))
    : (given ?? {});
  const parsed = operation.input.safeParse(args, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 5).map(explain).join('; ');
  throw new SzkrabokError('usage', `${operation.name}: ${problems}. It takes: ${signature(operation)}.`);
}
