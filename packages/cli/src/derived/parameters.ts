import { inputSchema, type Operation } from '@szkrabok/driver';
import { type Command, Option } from 'commander';
import { isStructured, type Schema, takesJson } from './values.ts';
import { formsOf, wordingOf } from './wording.ts';

/** One key of an operation's input, as the command line has it. */
export interface Parameter {
  key: string;
  /** The key in kebab case. */
  name: string;
  schema: Schema;
  required: boolean;
  positional: boolean;
  /** Whether it may come from --file or stdin. */
  fromFile: boolean;
  help: string;
}

/** Inputs with these names are filled from the root command's flags. */
const GLOBAL_KEYS = ['profile', 'tab', 'config'];

/** Help for common arguments that the operations' descriptions do not explain. */
const SHARED_HELP: Record<string, string> = {
  target: 'a ref such as e5, a role and name such as \'button "Save"\', or a Playwright selector',
  overwrite: 'replace a file that is already there (on the command line, this is the default)',
  cursor: 'read on from where a reply stopped, such as c2',
  limit: 'show at most this many',
};

const cache = new WeakMap<Operation, Parameter[]>();

function describe(operation: Operation): Parameter[] {
  const { properties = {}, required = [] } = inputSchema(operation, { all: true }) as Schema;
  const { remarks } = wordingOf(operation);
  const byPosition = operation.command.positional ?? [];
  return [...new Set([...byPosition, ...Object.keys(properties)])].map((key) => {
    const schema = properties[key] ?? {};
    const positional = byPosition.includes(key);
    const fromFile = positional && (key === 'code' || takesJson(schema));
    const remark = schema.description ?? remarks[key] ?? SHARED_HELP[key];
    return {
      key,
      name: key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
      schema,
      required: required.includes(key),
      positional,
      fromFile,
      help: [remark, ...formsOf(schema, positional), fromFile ? '- reads stdin' : ''].filter(Boolean).join('; '),
    };
  });
}

export function parametersOf(operation: Operation): Parameter[] {
  if (!cache.has(operation)) cache.set(operation, describe(operation));
  return cache.get(operation) ?? [];
}

export function placeholder({ name, schema, required }: Parameter): string {
  const words = isStructured(schema) ? `${name}...` : name;
  return required ? `<${words}>` : `[${words}]`;
}

function flagsOf({ name, schema, help }: Parameter): Option[] {
  if (schema.type === 'boolean') return [new Option(`--${name}`, help), new Option(`--no-${name}`).hideHelp()];
  const option = new Option(`--${name} <${/number|integer/.test(String(schema.type)) ? 'number' : 'value'}>`, help);
  return [isStructured(schema) ? option.argParser((word, earlier: string[] = []) => [...earlier, word]) : option];
}

/** A positional argument may be given by its flag too, so commander is told that none is required. */
export function declare(command: Command, parameter: Parameter): void {
  const { key, name, positional, fromFile, help } = parameter;
  if (positional) command.argument(placeholder({ ...parameter, required: false }), help);
  if (fromFile) command.option('--file <file>', `read the ${name} from a file`);
  if (GLOBAL_KEYS.includes(key)) return;
  for (const option of flagsOf(parameter)) command.addOption(positional ? option.hideHelp() : option);
}
