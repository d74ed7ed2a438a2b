import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { vi } from 'vitest';

/** The ref that follows `name` in a snapshot. */
export function ref(snapshot, name) {
  const found = snapshot.includes(name) && /\[(e\d+)\]/.exec(snapshot.slice(snapshot.indexOf(name)));
  if (!found) throw new Error(`No ${name} in:\n${snapshot}`);
  return found[1];
}

/** An MCP host on the SDK's own client, which sees only what a model would: the text of each reply. */
export async function startHost(server) {
  const client = new Client({ name: 'selftest', version: '1' });
  await client.connect(new StdioClientTransport(server));

  async function call(name, args = {}) {
    const { content, isError } = await client.callTool({ name, arguments: args });
    const text = content.map((part) => part.text).join('\n');
    if (isError) throw new Error(text);
    return text;
  }

  return {
    call,
    find: (name, find = name) =>
      vi.waitFor(async () => ref((await call('extract_snapshot', { find })).replace(/^.*\n/, ''), name), 15_000),
    [Symbol.asyncDispose]: () => client.close(),
  };
}
