import { writeFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { generatedFiles } from './files.ts';

for (const [path, content] of await generatedFiles()) {
  await writeFile(path, content);
  console.error(`Wrote ${relative(process.cwd(), path)}`);
}
