import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { connect } from '@szkrabok/runtime';
import { execFile } from 'node:child_process';
import { expect } from 'vitest';
import { startDisplay } from '../runtime/processes.ts';
import { CLI, MCP_SERVER, type Sandbox } from '../support/sandbox.ts';
import { Person } from './person.ts';

/** An agent behind a real MCP server. */
export async function startAgent({ cwd, env }: Sandbox) {
  const client = new Client({ name: 'agent', version: '1' });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [MCP_SERVER, '--tools', 'all'],
    cwd,
    env,
  });
  await client.connect(transport);
  async function call(name: string, args: object = {}, signal?: AbortSignal) {
    const { content, isError } = await client.callTool({ name, arguments: args }, undefined, { signal });
    const text = content.flatMap((part) => part.text ?? []).join('\n');
    const images = content.flatMap((part) => (part.type === 'image' ? [Buffer.from(part.data, 'base64')] : []));
    return { text, images, isError: Boolean(isError) };
  }
  return {
    call,
    annotate: (action: string, args: object = {}, signal?: AbortSignal) =>
      call('annotate', { action, ...args }, signal),
    endpoint: async () => (await call('session_endpoint')).text.match(/(ws|http):\/\/\S+/)[0],
    pid: transport.pid,
    close: () => client.close(),
  };
}

export type Agent = Awaited<ReturnType<typeof startAgent>>;

export function szkrabok({ cwd, env }: Sandbox, ...args: string[]) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) =>
    execFile(process.execPath, [CLI, ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: Number(error?.code ?? 0), stdout, stderr }),
    ),
  );
}

/** Sits a person down at a running browser. */
export async function sitDown(endpoint: string) {
  const { browser, context } = await connect(endpoint);
  return {
    context,
    async at(url: string) {
      const find = () => context.pages().findLast((page) => page.url() === url);
      await expect.poll(find).toBeDefined();
      return new Person(find());
    },
    leave: () => browser.close(),
  };
}

export type Seat = Awaited<ReturnType<typeof sitDown>>;

/** Gives the sandbox a screen, so that its browser has a window. */
export async function addDisplay({ env }: Sandbox) {
  const { DISPLAY, stop } = await startDisplay('1400x900');
  Object.assign(env, { DISPLAY, SZKRABOK_HEADLESS: 'false', WAYLAND_DISPLAY: undefined });
  return () => void stop();
}

export function refOf(report: string, what: string) {
  const line = report.split('\n').find((each) => each.includes(what) && /\[e\d+\]/.test(each));
  expect(line, report).toBeDefined();
  return line.match(/\[(e\d+)\]/)[1];
}
