import { spawnClient } from '@szkrabok/mcp-client';
import { expect, test } from 'vitest';
import { condaProgram } from '../support/conda-program.ts';
import { createSandbox, MCP_SERVER } from '../support/sandbox.ts';
import { createProject } from './project.ts';

const SPEC = `import { devices } from '@playwright/test';
import { expect, test } from 'szkrabok/test';
test('sees a page', async ({ page }) => {
  await page.setContent('<h1>Here</h1>');
  await expect(page.getByRole('heading')).toHaveText('Here');
  console.log('Node', parseInt(process.versions.node), typeof devices);
});`;

test('on Node 26 specs of both kinds run with no warning', { tags: ['long'] }, async (context) => {
  const node = condaProgram('newest-node', context);
  const sandbox = createSandbox();
  const client = await spawnClient({ command: [node, MCP_SERVER], cwd: sandbox.cwd, env: sandbox.env });
  context.onTestFinished(() => client.close().then(sandbox.remove));
  for (const type of ['commonjs', 'module']) {
    const folder = createProject(sandbox.cwd, { 'package.json': JSON.stringify({ type }), 'a.spec.ts': SPEC }, {});
    const { text, data } = await client.call('browser_run_test', { files: [`${folder}/a.spec.ts`] });
    expect(text).toContain('1 passed');
    expect(data.output.trim()).toBe('Node 26 object');
  }
});
