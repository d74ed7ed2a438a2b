import type { ToolDescription } from '../src/client.ts';

/** The part of JSON Schema that tools use. */
export interface Schema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  required?: string[];
}

function spellOut(schema: Schema, name?: string): Schema {
  // The list tells a model "string", but programs hold tab numbers, and the server takes those too.
  if (name === 'tab') return { ...schema, type: ['string', 'number'] };
  if (schema.items) return { ...schema, items: spellOut(schema.items) };
  if (schema.type !== 'object') return schema;
  if (!schema.properties) return { additionalProperties: true, ...schema };
  const properties = Object.entries(schema.properties).map(([key, property]) => [key, spellOut(property, key)]);
  return { additionalProperties: false, ...schema, properties: Object.fromEntries(properties) };
}

/** A tool's arguments, with what the tool list leaves unsaid to save tokens. */
export const schemaOf = (tool: ToolDescription): Schema => spellOut(tool.inputSchema);
