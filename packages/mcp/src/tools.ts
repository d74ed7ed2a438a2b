import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { inputSchema, type Operation, type Outcome } from '@szkrabok/operations';

/** A program sets this to true in a request's `_meta` to get the full structured data, which a model does not need. */
export const WANTS_DATA = 'szkrabok/data';

// The protocol takes a missing readOnlyHint as false, and ignores destructiveHint on a read-only tool.
const HINTS: Record<Operation['effect'], Tool['annotations']> = {
  read: { readOnlyHint: true },
  write: { destructiveHint: false },
  destructive: { destructiveHint: true },
};

export function toTool(operation: Operation, wantsData: boolean): Tool {
  const { name, description, effect, listed, standard, command } = operation;
  return {
    name,
    description,
    inputSchema: inputSchema(operation, { all: wantsData }) as Tool['inputSchema'],
    annotations: HINTS[effect],
    ...(wantsData && {
      _meta: { 'szkrabok/listed': listed, 'szkrabok/standard': standard, 'szkrabok/command': command?.name },
    }),
  };
}

/** The argument is marked as required, because models forget an optional one. */
export function withArgument(tool: Tool, name: string): Tool {
  const { properties, required = [] } = tool.inputSchema;
  const added = { properties: { ...properties, [name]: { type: 'string' } }, required: [...required, name] };
  return { ...tool, inputSchema: { ...tool.inputSchema, ...added } };
}

/** `structuredContent` is sent only when asked for, because some hosts then drop the text and images. */
export function toToolResult(outcome: Outcome, wantsData: boolean): CallToolResult {
  const data = wantsData && outcome.data && { structuredContent: outcome.data };
  if ('error' in outcome) {
    const { code, message } = outcome.error;
    const meta = wantsData && { _meta: { 'szkrabok/code': code } };
    return { content: [{ type: 'text', text: message }], isError: true, ...data, ...meta };
  }
  const images = (outcome.images ?? []).map((image) => ({ type: 'image' as const, ...image }));
  return { content: [{ type: 'text', text: outcome.text }, ...images], ...data };
}
