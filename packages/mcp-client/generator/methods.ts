import { compile, type JSONSchema } from 'json-schema-to-typescript';
import type { ToolDescription } from '../src/client.ts';
import { argumentsType, byFamily, methodOf, NOTICE } from './names.ts';
import { schemaOf } from './schema.ts';

const takesNothing = (tool: ToolDescription): boolean => !tool.inputSchema.required?.length;

/** The module of argument types. */
export async function renderArguments(tools: ToolDescription[]): Promise<string> {
  const options = { bannerComment: '', ignoreMinAndMaxItems: true, format: false };
  const types = tools.map((tool) => compile(schemaOf(tool) as JSONSchema, argumentsType(tool), options));
  return [`// ${NOTICE}\n`, ...(await Promise.all(types))].join('\n');
}

function nestByFamily(tools: ToolDescription[], member: (tool: ToolDescription, key: string) => string): string {
  const families = byFamily(tools).map(([family, members]) => {
    const lines = members.map((tool) => member(tool, methodOf(tool).method || family)).join('\n');
    return members.some(({ name }) => name === family) ? lines : `${family}: {\n${lines}\n},`;
  });
  return `{\n${families.join('\n')}\n}`;
}

function signature(tool: ToolDescription, key: string): string {
  const args = `args${takesNothing(tool) ? '?' : ''}: Args.${argumentsType(tool)}`;
  const comment = `/** ${tool.description?.replaceAll('*/', '*\\/')} */`;
  return `${comment}\n${key}(${args}, options?: CallOptions): Promise<ToolResult>,`;
}

/** The module that has a typed method for each tool. */
export function renderMethods(tools: ToolDescription[]): string {
  return [
    `// ${NOTICE}`,
    `import type { CallOptions, CallTool, ToolResult } from '../call.ts';\nimport type * as Args from './arguments.ts';`,
    `export interface Tools ${nestByFamily(tools, signature)}`,
    `export const bindTools = (call: CallTool): Tools => (${nestByFamily(
      tools,
      ({ name }, key) => `${key}: (args, options) => call('${name}', args, options),`,
    )});`,
  ].join('\n\n');
}
