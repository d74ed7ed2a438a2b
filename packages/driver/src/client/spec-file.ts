/** A trail as the text of a spec. */
import { dirname } from 'node:path';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Masker } from '../guards/masker.ts';
import { withRelativeAddress } from '../spec/address.ts';
import { baseUrlFor } from '../spec/base-url.ts';
import { withoutSecrets } from './spec-secrets.ts';
import { literal, NOT_EXPORTED, type Trail, UNNAMED } from './trail.ts';

const READS_SECRET = `function secret(name) {
  const value = process.env[name];
  if (!value) throw new Error(\`Set the environment variable \${name}.\`);
  return value;
}
`;

export interface SpecOptions {
  title: string;
  /** Where it will be saved, which decides its language and its `baseURL`. */
  file?: string;
  cwd: string;
  env: Record<string, string | undefined>;
}

export interface Spec {
  spec: string;
  steps: number;
  /** The environment variables that it reads. */
  variables: string[];
  /** What whoever runs it should know. */
  remarks: string[];
}

export function checkSpecName(file: string): void {
  if (!/\.(spec|test)\.[cm]?[jt]s$/.test(file))
    throw new SzkrabokError('usage', `Playwright would not find ${file}. End its name in .spec.ts or .spec.js.`);
}

export function specOf(trail: Trail, masker: Masker, { title, file, cwd, env }: SpecOptions): Spec {
  const { steps } = trail;
  const base = baseUrlFor(file ? dirname(file) : cwd, env);
  const body = steps.map((step) => `  ${withoutSecrets(withRelativeAddress(step, base), trail, masker)}`);
  const variables = [...trail.variables].filter((name) =>
    body.some((step) => step.includes(`secret(${literal(name)})`)),
  );
  const has = (text: string): boolean => steps.some((step) => step.includes(text));
  const reader = file?.endsWith('js') ? READS_SECRET : READS_SECRET.replace('(name)', '(name: string): string');
  const spec = [
    `import { ${has('expect') ? 'expect, ' : ''}test } from 'szkrabok/test';\n`,
    ...(variables.length > 0 ? [reader] : []),
    `test(${literal(masker.text(title))}, async ({ page }) => {`,
    ...body,
    '});\n',
  ].join('\n');
  const remarks = [
    variables.length > 0 && `It reads ${variables.join(', ')} from the environment.`,
    trail.overflowed && 'The oldest steps were dropped, so it does not start at the beginning.',
    has('.nth(') &&
      'Nothing but its position tells one of the elements from others. The spec fails if their number changes.',
    has(UNNAMED) && 'Playwright cannot reach one of the elements, so its step fails until you rewrite it.',
    has(NOT_EXPORTED) && `A comment that starts with "${NOT_EXPORTED}" marks a step that you have to write yourself.`,
  ].filter((remark) => remark !== false);
  return { spec, steps: steps.length, variables, remarks };
}
