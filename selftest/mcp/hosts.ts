import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { MCP_SERVER, type Sandbox } from '../support/sandbox.ts';

export const newClient = (options?: object) => new Client({ name: 'selftest', version: '1' }, options);

/** Calls a tool as a host does, and adds the text that its model would read. */
export async function call(client: Client, name: string, args = {}, options = {}) {
  const result = (await client.callTool({ name, arguments: args }, undefined, options)) as CallToolResult;
  return { ...result, text: result.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n') };
}

export async function stdioHost(
  { cwd, env }: Pick<Sandbox, 'cwd' | 'env'>,
  flags: string[] = [],
  client = newClient(),
) {
  const args = [MCP_SERVER, ...flags];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env: env as Record<string, string> }),
  );
  return client;
}

/** The server as a bare process, with all that it prints. */
export function startProcess({ cwd, env }: Pick<Sandbox, 'cwd' | 'env'>, flags: string[] = []) {
  const child = spawn(process.execPath, [MCP_SERVER, ...flags], { cwd, env });
  const output = { lines: [] as string[], stderr: '' };
  createInterface({ input: child.stdout }).on('line', (line) => output.lines.push(line));
  child.stderr.on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([code]) => code);
  return { child, output, exited };
}

export async function startHttpServer(sandbox: Sandbox, flags: string[] = []) {
  const server = startProcess({ ...sandbox, env: { ...sandbox.env, SZKRABOK_TOKEN: '' } }, ['--http', '0', ...flags]);
  const ended = server.exited.then(() => Promise.reject(new Error(server.output.stderr)));
  await Promise.race([once(server.child.stdout, 'data'), ended]);
  const [url, header] = server.output.lines;
  const token = header.replace('Authorization: Bearer ', '');
  const headers = { authorization: `Bearer ${token}` };
  return {
    ...server,
    url,
    token,
    headers,
    async host(client = newClient()) {
      await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
      return client;
    },
    stop() {
      server.child.kill();
      return server.exited;
    },
  };
}
