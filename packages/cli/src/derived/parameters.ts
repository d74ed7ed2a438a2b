import { inputSchema, type Operation } from '@szkrabok/driver';
import { Argument, type Command, Option } from 'commander';
import { isStructured, pairKeys, type Schema, takesJson } from './values.ts';

/** One key of an operation's input, as the command line has it. */
export interface Parameter {
  key: string;
  schema: Schema;
  required: boolean;
  positional: boolean;
  /** Whether it may come from --file or stdin. */
  fromFile: boolean;
  /** How messages and help name it. */
  label: string;
}

/** Flags of the root command, which an operation's input of the same name is filled from. */
export const GLOBAL_KEYS = ['profile', 'tab', 'config'];

const cache = new WeakMap<Operation, Parameter[]>();

function describe(operation: Operation): Parameter[] {
  const { properties = {}, required = [] } = inputSchema(operation, { all: true }) as Schema;
  const positional = operation.command.positional ?? [];
  return [...new Set([...positional, ...Object.keys(properties)])].map((key) => {
    const schema = properties[key] ?? {};
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return {
      key,
      schema,
      required: required.includes(key),
      positional: positional.includes(key),
      fromFile: positional.includes(key) && (key === 'code' || takesJson(schema)),
      label: positional.includes(key) ? name : `--${name}`,
    };
  });
}

export function parametersOf(operation: Operation): Parameter[] {
  if (!cache.has(operation)) cache.set(operation, describe(operation));
  return cache.get(operation) ?? [];
}

function helpOf({ schema, fromFile, positional, required }: Parameter): string {
  const forms = [
    schema.enum?.join(', '),
    pairKeys(schema) && `pairs of ${pairKeys(schema)?.join(' and ')}`,
    schema.type === 'object' && 'KEY=VALUE',
    takesJson(schema) && 'JSON',
    fromFile && '- for stdin',
  ].filter(Boolean);
  const notes = [
    forms.join(', or '),
    !positional && isStructured(schema) && 'repeatable',
    !positional && required && 'required',
  ];
  const remark = notes.filter(Boolean).join('; ');
  return [schema.description, remark && (schema.description ? `(${remark})` : remark)].filter(Boolean).join(' ');
}

export function declare(command: Command, parameter: Parameter): void {
  const { key, schema, label, required, positional, fromFile } = parameter;
  if (positional) {
    const name = isStructured(schema) ? `${label}...` : label;
    command.addArgument(new Argument(required && !fromFile ? `<${name}>` : `[${name}]`, helpOf(parameter)));
    if (fromFile) command.option('--file <file>', `read the ${label} from a file`);
  } else if (schema.type === 'boolean') {
    command.option(label, helpOf(parameter)).addOption(new Option(label.replace('--', '--no-')).hideHelp());
  } else if (!GLOBAL_KEYS.includes(key)) {
    const option = new Option(
      `${label} <${/number|integer/.test(String(schema.type)) ? 'number' : 'value'}>`,
      helpOf(parameter),
    );
    if (isStructured(schema)) option.argParser((word, earlier: string[] = []) => [...earlier, word]);
    command.addOption(option);
  }
}
