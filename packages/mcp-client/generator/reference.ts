import type { ToolDescription } from '../src/client.ts';
import { byFamily, methodOf, NOTICE } from './names.ts';

interface Schema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

const INTRODUCTION = `# Tools

<!-- ${NOTICE} -->

Each tool is also \`POST /browser/<name>\` and a method of the typed client: see [mcp.md](mcp.md).
The server lists those marked "default"; \`szkrabok-mcp --tools <name>\` adds another, and \`--tools all\` adds the rest.

Every tool takes an optional \`profile\`. Those marked "tab" also take \`tab\`, a tab's number or part of its URL or title,
to work there in place of the current tab. A \`target\` is a ref from a snapshot or a Playwright selector.`;

const code = (text: string): string => `\`${text}\``;
const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (heads: string[], rows: string[][]): string =>
  [heads, heads.map(() => '---'), ...rows].map(row).join('\n');

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' | ');
  if (schema.items)
    return schema.items.enum || schema.items.anyOf ? `(${typeOf(schema.items)})[]` : `${typeOf(schema.items)}[]`;
  if (!schema.properties) return [schema.type ?? 'any'].flat().join(' | ');
  const fields = Object.entries(schema.properties).map(
    ([name, field]) => `${name}${schema.required?.includes(name) ? '' : '?'}: ${typeOf(field)}`,
  );
  return `{ ${fields.join(', ')} }`;
}

function effectOf({ annotations }: ToolDescription): string {
  if (annotations?.readOnlyHint) return 'read-only';
  return annotations?.destructiveHint ? 'destructive' : '';
}

function section(tool: ToolDescription): string {
  const { properties = {}, required = [] } = tool.inputSchema as Schema;
  const { family, method } = methodOf(tool);
  const command = tool._meta?.['szkrabok/command'];
  const facts = [
    tool._meta?.['szkrabok/listed'] ? 'default' : '',
    effectOf(tool),
    code(`mcp.${[family, method].filter(Boolean).join('.')}()`),
    command ? code(`szkrabok ${String(command)}`) : '',
  ];
  const rows = Object.entries(properties)
    .filter(([name]) => name !== 'profile')
    .map(([name, schema]) => [
      code(name),
      code(typeOf(schema)),
      required.includes(name) ? 'yes' : '',
      [schema.description, schema.default !== undefined && `Default: ${code(JSON.stringify(schema.default))}`]
        .filter(Boolean)
        .join(' '),
    ]);
  const parts = [`### ${tool.name}`, tool.description, facts.filter(Boolean).join(' · ')];
  return [...parts, ...(rows.length > 0 ? [table(['Argument', 'Type', 'Required', 'Meaning'], rows)] : [])].join(
    '\n\n',
  );
}

/** docs/tools.md */
export function renderReference(tools: ToolDescription[]): string {
  const families = byFamily(tools);
  const links = (members: ToolDescription[], listed: boolean): string =>
    members
      .filter(({ _meta }) => _meta?.['szkrabok/listed'] === listed)
      .map(({ name }) => `[${name}](#${name})`)
      .join(', ');
  const index = families.map(([family, members]) => [family, links(members, true), links(members, false)]);
  const chapters = families.flatMap(([family, members]) => [`## The ${family} family`, ...members.map(section)]);
  return `${[INTRODUCTION, table(['Family', 'Default', 'With `--tools`'], index), ...chapters].join('\n\n')}\n`;
}
