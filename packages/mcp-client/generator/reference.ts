import type { ToolDescription } from '../src/client.ts';
import { byFamily, methodOf, NOTICE } from './names.ts';
import { type Schema, schemaOf } from './schema.ts';

const INTRODUCTION = `# Tools

<!-- ${NOTICE} -->

Each tool is also \`POST /browser/<name>\`, a method of the [typed client](mcp.md#the-typed-client) and a [command](cli.md).
Every one takes an optional \`profile\`. A \`tab\` is a tab's number, or part of its URL or title. A \`target\` is a ref from a
snapshot, a role and name such as \`button "Save"\`, or a Playwright selector. [operations.md](operations.md) describes what the tools do in depth.`;

const code = (text: string): string => `\`${text}\``;
const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
const isOn = ({ _meta }: ToolDescription): boolean =>
  Boolean(_meta?.['szkrabok/listed'] || _meta?.['szkrabok/standard']);

function fieldsOf({ properties = {}, required = [] }: Schema): { field: string; description?: string }[] {
  return Object.entries(properties)
    .filter(([name]) => name !== 'profile')
    .map(([name, schema]) => ({
      field: `${name}${required.includes(name) ? '' : '?'}: ${typeOf(schema)}`,
      description: schema.description,
    }));
}

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' | ');
  if (schema.items) return schema.items.enum ? `(${typeOf(schema.items)})[]` : `${typeOf(schema.items)}[]`;
  if (!schema.properties) return [schema.type ?? 'unknown'].flat().join(' | ');
  const fields = fieldsOf(schema).map(({ field }) => field);
  return `{ ${fields.join(', ')} }`;
}

function section(tool: ToolDescription): string {
  const { family, method } = methodOf(tool);
  const facts = [
    code(`mcp.${[family, method].filter(Boolean).join('.')}()`),
    code(`szkrabok ${String(tool._meta?.['szkrabok/command'])}`),
    tool.annotations?.readOnlyHint && 'read-only',
    tool.annotations?.destructiveHint && 'destructive',
    !isOn(tool) && `needs ${code('--tools')}`,
  ];
  const fields = fieldsOf(schemaOf(tool)).map(({ field, description }) =>
    description ? `- ${code(field)}: ${description}` : `- ${code(field)}`,
  );
  const parts = [
    `## ${tool.name}`,
    facts.filter(Boolean).join(' · '),
    tool.description?.replaceAll('<', '\\<'),
    fields.join('\n'),
  ];
  return parts.filter(Boolean).join('\n\n');
}

/** docs/reference/tools.md */
export function renderReference(tools: ToolDescription[]): string {
  const links = (some: ToolDescription[]): string => some.map(({ name }) => `[${name}](#${name})`).join(', ');
  const families = byFamily(tools);
  const index = [
    ['Family', 'On by default', 'With `--tools`'],
    ['---', '---', '---'],
    ...families.map(([family, all]) => [family, links(all.filter(isOn)), links(all.filter((tool) => !isOn(tool)))]),
  ];
  const sections = families.flatMap(([, all]) => all.map(section));
  return `${[INTRODUCTION, index.map(row).join('\n'), ...sections].join('\n\n')}\n`;
}
