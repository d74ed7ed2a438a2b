import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generatedFiles } from '../../packages/mcp-client/generator/files.ts';

test('the typed client and docs/reference/tools.md match the live tool list', async () => {
  const files = await generatedFiles();
  expect(files).toHaveLength(3);
  for (const [path, content] of files) {
    expect(readFileSync(path, 'utf8').replaceAll('\r\n', '\n'), `${path} has drifted: run npm run generate`).toBe(
      content,
    );
  }
});
