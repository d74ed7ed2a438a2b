/** A history as the text of a spec. */
import { dirname } from 'node:path';
import type { Masker } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { StepHistory } from '../history/history.ts';
import { baseUrlFor } from './base-url.ts';
import { Body } from './body.ts';
import { literal } from './literal.ts';
import { beginsWithLogin } from './login.ts';
import { SpecLiterals } from './spec-literals.ts';
import { NOT_CONFIRMED, NOT_EXPORTED } from './statements.ts';

const READS_SECRET = `function secret(name) {
  const value = process.env[name];
  if (!value) throw new Error(\`Set the environment variable \${name}.\`);
  return value;
}
`;

const STARTS_LOGGED_OUT = `// The test logs in, so it starts without the profile's logins.
test.use({ storageState: { cookies: [], origins: [] } });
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
  /** How many statements it has. */
  steps: number;
  asserts: boolean;
  /** The environment variables that it reads. */
  variables: string[];
  /** What whoever runs it should know. */
  remarks: string[];
}

export function checkSpecName(file: string): void {
  if (!/\.(spec|test)\.[cm]?[jt]s$/.test(file))
    throw new SzkrabokError('usage', `Playwright would not find ${file}. End its name in .spec.ts or .spec.js.`);
}

export function specOf(history: StepHistory, masker: Masker, { title, file, cwd, env }: SpecOptions): Spec {
  const write = new SpecLiterals(history, masker, baseUrlFor(file ? dirname(file) : cwd, env));
  const { lines, asserts, countsElements, hasUnnamed, hasUnconfirmed } = new Body(history.steps, write);
  const { neverShown } = history.finder.entries;
  const variables = [...write.variables];
  const reader = file?.endsWith('js') ? READS_SECRET : READS_SECRET.replace('(name)', '(name: string): string');
  const spec = [
    `import { ${asserts ? 'expect, ' : ''}test } from 'szkrabok/test';\n`,
    ...(variables.length > 0 ? [reader] : []),
    ...(beginsWithLogin(history.steps) ? [STARTS_LOGGED_OUT] : []),
    `test(${literal(masker.text(title))}, async ({ page }) => {`,
    ...lines.map((line) => `  ${line}`),
    '});\n',
  ].join('\n');
  const remarks = [
    variables.length > 0 && `It reads ${variables.join(', ')} from the environment.`,
    history.overflowed && 'The oldest steps were dropped, so it does not start at the beginning.',
    countsElements &&
      'Nothing but its position tells one of the elements from others. The spec fails if their number changes.',
    hasUnnamed && 'Playwright cannot reach one of the elements, so its step fails until you rewrite it.',
    hasUnconfirmed && `A comment that starts with "// ${NOT_CONFIRMED}" marks a locator that you have to rewrite.`,
    neverShown.length > 0 &&
      masker.text(
        `No page showed what was entered in ${neverShown.map((name) => JSON.stringify(name)).join(', ')}, so nothing checks that the site kept it.`,
      ),
    history.steps.some(({ gestures }) => gestures.some(({ kind }) => kind === 'omitted')) &&
      `A comment that starts with "// ${NOT_EXPORTED}" marks a step that you have to write yourself.`,
  ].filter((remark) => remark !== false);
  return { spec, steps: lines.length, asserts, variables, remarks };
}
