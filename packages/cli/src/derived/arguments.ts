import type { Operation } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import type { Invocation } from '../invocation.ts';
import { type Parameter, parametersOf } from './parameters.ts';
import { isStructured, parseJson, parseValue } from './values.ts';

type Typed = string | string[] | boolean | undefined;

async function valueOf(
  parameter: Parameter,
  typed: Typed,
  file: string | undefined,
  invocation: Invocation,
): Promise<unknown> {
  const { schema, label, fromFile, required } = parameter;
  const given = typed !== undefined && !(Array.isArray(typed) && typed.length === 0);
  if (fromFile) {
    if (given && file !== undefined) throw new SzkrabokError('usage', `Give the ${label} or --file, not both.`);
    const source = String(typed) === '-' ? '-' : file;
    if (source !== undefined) {
      const text = await invocation.readInput(source);
      return isStructured(schema) ? parseJson(text, source === '-' ? 'Standard input' : source) : text;
    }
    if (!given && required) throw new SzkrabokError('usage', `Give the ${label}, or --file, or - to read stdin.`);
  }
  if (!given) return undefined;
  return typeof typed === 'boolean' ? typed : parseValue(typed, schema, label);
}

/** `tab 2` and `tab new URL` say what `tabs select 2` and `tabs new --url URL` do. */
function expandTabs(args: Record<string, unknown>, actions: string[]): void {
  if (typeof args.action === 'string' && !actions.includes(args.action) && args.tab === undefined) {
    Object.assign(args, { action: 'select', tab: args.action });
  }
  if (args.action === 'new' && args.url === undefined) Object.assign(args, { url: args.tab, tab: undefined });
}

/** An operation's arguments from its parsed command. */
export async function argumentsOf(
  operation: Operation,
  command: Command,
  invocation: Invocation,
): Promise<Record<string, unknown>> {
  const parameters = parametersOf(operation);
  const has = (key: string): Parameter | undefined => parameters.find((each) => each.key === key);
  const flags = command.opts<Record<string, Typed> & { file?: string }>();
  const args: Record<string, unknown> = {};
  for (const [index, parameter] of parameters.entries()) {
    const typed = parameter.positional ? (command.processedArgs[index] as Typed) : flags[parameter.key];
    args[parameter.key] = await valueOf(parameter, typed, flags.file, invocation);
  }
  if (operation.name === 'nav_tabs') expandTabs(args, has('action')?.schema.enum ?? []);
  const { options } = invocation;
  if (options.tab !== undefined && !has('tab')) {
    throw new SzkrabokError('usage', `\`${command.name()}\` does not work on one tab. Leave --tab out.`);
  }
  args.tab ??= options.tab;
  // Ours is always TOML, so `test --config playwright.config.ts` can mean what it does to Playwright.
  if (has('config') && options.config !== undefined && !/\.toml$/i.test(options.config)) {
    args.config = options.config;
    options.config = undefined;
  }
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));
}
