import { defineOperation, overwrite, refuseToReplace, saveFile } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { StepHistory } from './history/history.ts';
import { checkSpecName, specOf } from './spec/spec-file.ts';

export const exportTest = defineOperation({
  name: 'browser_export_test',
  description:
    'Write what you have done as a Playwright spec: to path (such as login.spec.ts), or in the reply. What each action changed, and your waits, become its assertions. clear: then start a new recording.',
  input: {
    path: z.string().min(1).optional(),
    title: z.string().max(500).optional(),
    overwrite,
    clear: z.boolean().optional(),
  },
  help: {
    path: 'where to save the spec, such as tests/checkout.spec.ts (default: print it)',
    title: 'the test\'s title (default: "recorded steps")',
    overwrite: 'replace the file if it exists',
    clear: 'forget the steps afterwards, so that the next export starts from here',
  },
  effect: 'destructive',
  feed: { did: 'Wrote its steps as a test', tried: 'write its steps as a test' },
  readsHistory: true,
  command: {
    name: 'export-test',
    positional: ['path'],
    prints: 'printed',
    examples: ['szkrabok export-test checkout.spec.ts --title "buys a kettle"'],
  },
  async run(call, { path, title = 'recorded steps', overwrite, clear }) {
    const { history, driver } = call.client;
    if (!(history instanceof StepHistory) || history.steps.length === 0)
      throw new SzkrabokError('not_found', 'There is nothing to export yet. Navigate and act first.');
    const file = path === undefined ? undefined : call.writable(path);
    if (file) checkSpecName(file);
    if (file && !overwrite) refuseToReplace(file);
    const { spec, variables, remarks, steps, asserts } = specOf(history, driver.masker, {
      title,
      file,
      cwd: call.cwd,
      env: call.env,
    });
    if (!asserts) remarks.push('It asserts nothing: use nav_wait for what should be there, and export again.');
    else if (history.endsUnchecked)
      remarks.push(
        'Nothing checks that its last action worked: add an expect for that, or use nav_wait and export again.',
      );
    if (file) await saveFile(file, spec);
    if (clear) history.clear();
    const text = [file ? `Saved ${steps} steps to ${file}` : spec, ...remarks].join('\n');
    return {
      text,
      data: { path: file, spec, variables, printed: file ? text : spec.trimEnd() },
    };
  },
});
