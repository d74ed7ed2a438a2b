// `npm test`: the static checks, then the stages that vitest.config.ts lists. With arguments, only the tests they name.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { createVitest, parseCLI, startVitest } from 'vitest/node';
import { ROOT } from './workspace.ts';

const CHECKS: Record<string, [program: string, ...args: string[]]> = {
  lint: ['eslint/bin/eslint.js', '.', '--max-warnings=0'],
  types: ['typescript/bin/tsc'],
  formatting: ['prettier/bin/prettier.cjs', '--check', '--cache', '--log-level=warn', '.'],
};

const args = process.argv.slice(2);

function check(name: string, program: string, flags: string[]): Promise<string> {
  return new Promise((resolve) => {
    const command = [join(ROOT, 'node_modules', program), ...flags];
    execFile(process.execPath, command, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      const result = error ? 'failed' : 'passed';
      console.log(`${stdout}${stderr}${name}: ${result}`);
      resolve(result);
    });
  });
}

/** The two halves of the tests. `files` matches the text of each file that has one of that half. */
const HALVES = {
  usual: { tags: '!long || main', files: /tags: \['main'\]|^(?![^]*@module-tag long)/ },
  long: { tags: 'long && !main', files: /tags: \['long'\]|@module-tag long/ },
};

/** Vitest loads a file, which takes seconds, before it finds that it has to skip every test in it. */
async function filesMatching(runs: RegExp): Promise<string[]> {
  const lister = await createVitest('test', { watch: false });
  const files = (await lister.globTestSpecifications()).map(({ moduleId }) => moduleId);
  await lister.close();
  return files.filter((file) => runs.test(readFileSync(file, 'utf8')));
}

const checks = args.length === 0 ? Object.entries(CHECKS) : [];
const results = await Promise.all(checks.map(([name, [program, ...flags]]) => check(name, program, flags)));
const count = (state: string): number => results.filter((result) => result === state).length;

const half = args.length === 0 ? HALVES.usual : args.includes('--long') ? HALVES.long : undefined;
const own = args.filter((arg) => arg !== '--long');
const { filter, options } = parseCLI(['vitest', 'run', ...own, ...(half ? [`--tagsFilter=${half.tags}`] : [])]);
// The tests spend much of their time waiting for a browser.
const maxWorkers = Math.min(availableParallelism() + 1, 8);
const files = half && filter.length === 0 ? await filesMatching(half.files) : filter;
const vitest = await startVitest('test', files, { maxWorkers, ...options });
const states = vitest.state.getTestModules().flatMap((file) => {
  const tests = [...file.children.allTests()].map((test) => test.result().state);
  // A file that does not load, or whose hook throws, has no failed test to show for it.
  return file.ok() || tests.includes('failed') ? tests : [...tests, 'failed'];
});
results.push(...states, ...vitest.state.getUnhandledErrors().map(() => 'failed'));
await vitest.close();
if ((process.exitCode || !states.includes('passed')) && count('failed') === 0) results.push('failed');

const skipped = results.length - count('passed') - count('failed');
console.log(`${count('passed')} passed, ${count('failed')} failed${skipped ? `, ${skipped} skipped` : ''}`);
process.exit(count('failed') ? 1 : 0);
