import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { ROOT } from '../support/sandbox.ts';

const PLAYWRIGHT_TEST = join(ROOT, 'node_modules/@playwright/test');
/** A project that has installed both, as `npm link` would. */
export const INSTALLED = { szkrabok: ROOT, '@playwright/test': PLAYWRIGHT_TEST };

/** A user's project in a new folder under `parent`, with these files and links to these packages. */
export function createProject(parent, files, packages = INSTALLED) {
  const folder = mkdtempSync(join(parent, 'project-'));
  const place = (path) => (mkdirSync(dirname(join(folder, path)), { recursive: true }), join(folder, path));
  for (const [path, content] of Object.entries(files)) writeFileSync(place(path), content);
  for (const [name, target] of Object.entries(packages)) symlinkSync(target, place(`node_modules/${name}`));
  return folder;
}

function testsIn(suite) {
  const own = (suite.specs ?? []).flatMap(({ title, tests }) =>
    tests.map(({ results }) => ({ title, ...results.at(-1) })),
  );
  return [...own, ...(suite.suites ?? []).flatMap(testsIn)];
}

/** Runs `playwright test` as a person or CI would. Gives each test's result, and what went wrong as text. */
export async function runPlaywright(cwd, env, args = []) {
  const cli = join(cwd, 'node_modules/@playwright/test/cli.js');
  const child = spawn(process.execPath, [cli, 'test', '--reporter=json', '--timeout=90000', ...args], { cwd, env });
  onTestFinished(() => void child.kill('SIGINT'));
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  if (!stdout) throw new Error(stderr);
  const report = JSON.parse(stdout);
  const tests = testsIn(report);
  const problems = [
    ...report.errors.map(({ message }) => message),
    ...tests.flatMap(({ title, errors }) => errors.map(({ message }) => `${title}: ${message}`)),
  ];
  return { tests, problems: problems.map(stripVTControlCharacters) };
}
