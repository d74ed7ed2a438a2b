import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { OTHER_NODES, otherNodeFolder } from '../../scripts/system-packages.ts';

/** Another build of Node. Where it is missing, the test is skipped and says how to get it. */
export function otherNode(name: keyof typeof OTHER_NODES, { skip }: TestContext) {
  const program = join(otherNodeFolder(name), OTHER_NODES[name].program);
  skip(!existsSync(program), `${program} is missing. With micromamba on x64 Linux, \`npm run test:long\` installs it.`);
  return program;
}
