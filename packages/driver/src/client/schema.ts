import * as z from 'zod';

/** What an operation takes. */
export interface Signature {
  name: string;
  input: z.ZodObject;
  /** Arguments that are accepted, but not worth their tokens in a tool list. */
  unlisted: string[];
  help?: Partial<Record<string, string>>;
}

export interface InputSchema {
  type: 'object';
  properties: Record<string, object>;
  required?: string[];
  [keyword: string]: unknown;
}

/** Keywords that some MCP host rejects, or that cost tokens and tell a model nothing. Calls are still checked against them. */
const DROPPED = [
  'propertyNames',
  'exclusiveMinimum',
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
];

function compact(schema: Record<string, unknown>): void {
  for (const keyword of DROPPED) Reflect.deleteProperty(schema, keyword);
  const { additionalProperties: others } = schema;
  if (others === false || (typeof others === 'object' && Object.keys(others ?? {}).length === 0))
    delete schema.additionalProperties;
  // Where numbers or booleans are accepted beside strings, that is leniency; the string says it all.
  const choices = (schema.anyOf ?? (Array.isArray(schema.type) && schema.type.map((type: string) => ({ type })))) as
    { type?: string }[] | false;
  if (choices && choices.some(({ type }) => type === 'string')) {
    delete schema.anyOf;
    schema.type = 'string';
  }
}

/** An operation's arguments as JSON Schema that every MCP host accepts. `all` adds the unlisted ones, and their help. */
export function inputSchema(operation: Signature, { all = false } = {}): InputSchema {
  const schema = z.toJSONSchema(operation.input, {
    io: 'input',
    override: ({ jsonSchema }) => compact(jsonSchema),
  }) as InputSchema;
  const properties = Object.entries(schema.properties)
    .filter(([name]) => all || !operation.unlisted.includes(name))
    .map(([name, property]) => {
      const description = all ? operation.help?.[name] : undefined;
      return [name, description ? { ...property, description } : property];
    });
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    ...(schema.required && { required: schema.required }),
  };
}
