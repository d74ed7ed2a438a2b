import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { CLI, createSandbox, ROOT } from '../support/sandbox.ts';
import { newClient } from './hosts.ts';

const read = (path: string) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

test("the registry's entry names this release, and its arguments start the server", async () => {
  const server = read('server.json');
  expect(server).toMatchObject({ name: manifest.mcpName, version: manifest.version });
  expect(server.name).toMatch(/^[a-zA-Z0-9.-]+\/[a-zA-Z0-9._-]+$/);
  expect(server.description.length).toBeLessThanOrEqual(100);
  const [{ identifier, version, packageArguments }] = server.packages;
  expect([identifier, version]).toEqual([manifest.name, manifest.version]);

  const { cwd, env, remove } = createSandbox();
  const client = newClient();
  onTestFinished(() => client.close().then(remove));
  const args = [CLI, ...packageArguments.map(({ value }) => value), '--tools', '-all,nav_goto'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['nav_goto']);
});

test('the Claude Code plugin names this release, its server and its skill', () => {
  const plugin = read('.claude-plugin/plugin.json');
  expect(plugin.version).toBe(manifest.version);
  expect(Object.keys(manifest.bin)).toContain(plugin.mcpServers.szkrabok.command);
  expect(existsSync(join(ROOT, 'skills/szkrabok/SKILL.md'))).toBe(true);
});
