import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { CONDA_PROGRAMS, condaFolder } from '../../scripts/system-packages.ts';

/** A program from conda-forge. Where it is missing, the test is skipped and says how to get it. */
export function condaProgram(name: keyof typeof CONDA_PROGRAMS, { skip }: TestContext) {
  const program = join(condaFolder(name), CONDA_PROGRAMS[name].program);
  skip(!existsSync(program), `${program} is missing. With micromamba on x64 Linux, \`npm run test:long\` installs it.`);
  return program;
}
