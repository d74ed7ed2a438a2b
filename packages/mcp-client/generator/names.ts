import type { ToolDescription } from '../src/client.ts';

export const NOTICE = 'Generated from the live tool list by `npm run generate`. Do not edit.';

const camelCase = (name: string): string => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** `workflow_fill_form` is `workflow.fillForm`; a name with no family, such as `annotate`, stands alone. */
export function methodOf({ name }: ToolDescription): { family: string; method: string } {
  const [family = name, ...rest] = name.split('_');
  return { family, method: camelCase(rest.join('_')) };
}

export const argumentsType = ({ name }: ToolDescription): string => `${camelCase(`_${name}`)}Args`;

export function byFamily(tools: ToolDescription[]): [family: string, tools: ToolDescription[]][] {
  const families = new Set(tools.map((tool) => methodOf(tool).family));
  return [...families].map((family) => [family, tools.filter((tool) => methodOf(tool).family === family)]);
}
