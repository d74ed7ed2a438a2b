import type { Operation } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import type { Invocation } from '../invocation.ts';
import { type Parameter, parametersOf } from './parameters.ts';
import { isStructured, parseJson, parseValue } from './values.ts';

type Typed = string | string[] | boolean | undefined;

async function valueOf(
  parameter: Parameter,
  command: Command,
  index: number,
  invocation: Invocation,
): Promise<unknown> {
  const { key, name, schema, positional, fromFile, required } = parameter;
  const label = positional ? name : `--${name}`;
  const flags = command.opts<Record<string, Typed> & { file?: string }>();
  const file = fromFile ? flags.file : undefined;
  const placed = positional && index < command.args.length ? (command.processedArgs[index] as Typed) : undefined;
  const [typed, twice] = [placed, flags[key], file].filter((each) => each !== undefined);
  if (twice !== undefined) throw new SzkrabokError('usage', `The ${name} is given in two ways. Give it once.`);
  if (typed === undefined) {
    if (!required) return undefined;
    throw new SzkrabokError('usage', `The ${label} is missing. Usage: szkrabok ${command.name()} ${command.usage()}`);
  }
  if (file !== undefined || (fromFile && String(typed) === '-')) {
    const text = await invocation.readInput(String(typed));
    return isStructured(schema) ? parseJson(text, file ?? 'Standard input') : text;
  }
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
  const args: Record<string, unknown> = {};
  for (const [index, parameter] of parameters.entries()) {
    args[parameter.key] = await valueOf(parameter, command, index, invocation);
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
