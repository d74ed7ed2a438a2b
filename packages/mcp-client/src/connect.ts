import { openCallLog } from './call-log.ts';
import type { CallTool } from './call.ts';
import type { McpClient } from './client.ts';
import { bindTools, type Tools } from './generated/tools.ts';
import { httpClient, type HttpOptions } from './http.ts';
import { spawnClient, type SpawnOptions } from './spawn.ts';

/** Where the server is: started for this handle, behind a client that you own, or at an HTTP address. */
export type ConnectOptions = (SpawnOptions | { client: McpClient } | HttpOptions) & {
  /** A file that gets one line of JSON for each call. */
  log?: string;
};

export interface Mcp extends Tools, AsyncDisposable {
  call: CallTool;
  /** Ends what `mcpConnect` started: its server, or its HTTP session. A `client` that was passed in stays open. */
  close(): Promise<void>;
}

/**
 * A typed handle on one profile, whose browser opens at the first call that needs it.
 * With no profile, the server chooses as it does for an agent.
 * @example
 * const mcp = await mcpConnect('work');
 * await mcp.nav.goto({ url: 'https://example.com' });
 * await mcp.close();
 */
export async function mcpConnect(profile?: string, options: ConnectOptions = {}): Promise<Mcp> {
  const withLog = options.log === undefined ? undefined : openCallLog(options.log);
  const lent = 'client' in options ? options.client : undefined;
  const client =
    lent ?? (await ('url' in options && options.url ? httpClient(options) : spawnClient(options as SpawnOptions)));
  const send = withLog?.(client.call) ?? client.call;

  const call: CallTool = (name, args = {}, callOptions) =>
    send(name, { ...args, profile: (args as { profile?: string }).profile ?? profile }, callOptions);
  const close = async (): Promise<void> => (lent ? undefined : client.close());
  return { ...bindTools(call), call, close, [Symbol.asyncDispose]: close };
}
