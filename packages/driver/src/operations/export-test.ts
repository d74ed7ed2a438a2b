import { existsSync } from 'node:fs';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { literal, type Trail } from '../action/trail.ts';
import { saveFile } from '../guards/save-file.ts';
import { defineOperation } from '../operation/define.ts';

const READS_SECRET = `function secret(name) {
  const value = process.env[name];
  if (!value) throw new Error(\`Set the environment variable \${name}.\`);
  return value;
}
`;

function specOf({ steps, variables }: Trail, title: string, typed: boolean): string {
  const asserts = steps.some((step) => step.startsWith('await expect'));
  return [
    `import { ${asserts ? 'expect, ' : ''}test } from 'szkrabok/test';\n`,
    ...(variables.size > 0 ? [typed ? READS_SECRET.replace('(name)', '(name: string): string') : READS_SECRET] : []),
    `test(${literal(title)}, async ({ page }) => {`,
    ...steps.map((step) => `  ${step}`),
    '});\n',
  ].join('\n');
}

export const exportTest = defineOperation({
  name: 'browser_export_test',
  description:
    'Write what you have done as a Playwright spec: to path (such as login.spec.ts), or in the reply. Your waits become its assertions. clear: then start a new recording.',
  input: {
    path: z.string().min(1).optional(),
    title: z.string().max(500).optional(),
    overwrite: z.boolean().optional(),
    clear: z.boolean().optional(),
  },
  effect: 'write',
  command: {
    name: 'export-test',
    positional: ['path'],
    prints: 'printed',
    examples: ['szkrabok export-test checkout.spec.ts --title "buys a kettle"'],
  },
  async run(call, { path, title = 'recorded steps', overwrite, clear }) {
    const { trail, driver } = call.client;
    if (!trail?.steps.length)
      throw new SzkrabokError('not_found', 'There is nothing to export yet. Navigate and act first.');
    const file = path === undefined ? undefined : call.writable(path);
    if (file && !/\.(spec|test)\.[cm]?[jt]s$/.test(file))
      throw new SzkrabokError('usage', `Playwright would not find ${path}. End its name in .spec.ts or .spec.js.`);
    if (file && !overwrite && existsSync(file))
      throw new SzkrabokError('exists', `${file} exists. Choose another path, or set overwrite.`);
    const spec = specOf(trail, title, !file?.endsWith('js'));
    const variables = [...trail.variables];
    const remarks = [
      variables.length > 0 && `It reads ${variables.join(', ')} from the environment.`,
      trail.overflowed && 'The oldest steps were dropped, so it does not start at the beginning.',
      !spec.includes('await expect') && 'It asserts nothing: use nav_wait for what should be there, and export again.',
    ].filter(Boolean);
    const steps = trail.steps.length;
    if (file) await saveFile(file, spec);
    if (clear) trail.clear();
    const text = [file ? `Saved ${steps} steps to ${file}` : driver.masker.text(spec), ...remarks].join('\n');
    return {
      text,
      data: { path: file, spec, variables, printed: file ? text : spec.trimEnd() },
    };
  },
});
