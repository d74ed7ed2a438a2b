import { join, resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import manifest from '../../../package.json' with { type: 'json' };
import { spawnClient } from '../src/spawn.ts';
import { renderArguments, renderMethods } from './methods.ts';
import { renderReference } from './reference.ts';

const root = resolve(import.meta.dirname, '../../..');

async function generatedModule(name: string, source: string): Promise<[string, string]> {
  const filepath = join(root, 'packages/mcp-client/src/generated', name);
  return [filepath, await format(source, { ...(await resolveConfig(filepath)), filepath })];
}

/** The path of each generated file, and what it should hold for the server as now built. */
export async function generatedFiles(): Promise<[path: string, content: string][]> {
  const client = await spawnClient({ command: [process.execPath, join(root, manifest.bin['szkrabok-mcp'])] });
  const tools = await client.listTools().finally(client.close);
  return [
    await generatedModule('arguments.ts', await renderArguments(tools)),
    await generatedModule('tools.ts', renderMethods(tools)),
    [join(root, 'docs/reference/tools.md'), renderReference(tools)],
  ];
}
