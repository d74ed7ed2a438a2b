export type { CallOptions, ToolResult } from './call.ts';
export type { McpClient, ToolDescription } from './client.ts';
export { mcpConnect, type ConnectOptions, type Mcp } from './connect.ts';
export { McpCallError } from './error.ts';
export type * from './generated/arguments.ts';
export { spawnClient, type SpawnedClient, type SpawnOptions } from './spawn.ts';
