export * as chats from './chats.ts';
export { check } from './check.ts';
export { Context } from './context.ts';
export * as items from './items.ts';
export { latest } from './latest.ts';
export * as mcp from './mcp.ts';
export * as projects from './projects.ts';
export { send, wait } from './send.ts';
export * as state from './state.ts';
