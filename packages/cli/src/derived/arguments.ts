import type { Operation } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import type { Invocation } from '../invocation.ts';
import { type Parameter, parametersOf } from './parameters.ts';
import { isStructured, parseJson, parseValue } from './values.ts';

type Typed = string | string[] | boolean | undefined;

/** A word that looks like a target is not taken as the text to type: the user more likely forgot the text. */
const TARGET = /^(e\d+$|[#.[]\w|(text|css|xpath|role)=)/;

/** The words for each parameter in turn. An optional first one may be left out, as in `mouse 20 30` and `type hello`. */
function placedWords(parameters: Parameter[], command: Command): Typed[] {
  const words = command.processedArgs.slice(0, command.args.length) as Typed[];
  const [first, second] = parameters;
  const word = String(words[0]);
  const hasRoom = words.length < command.registeredArguments.length;
  const isText = second?.key === 'text' && second.required && command.opts().text === undefined && !TARGET.test(word);
  const leftOut = hasRoom && !first?.required && (isText || first?.schema.enum?.includes(word) === false);
  return leftOut ? [undefined, ...words] : words;
}

async function valueOf(
  parameter: Parameter,
  placed: Typed,
  command: Command,
  invocation: Invocation,
): Promise<unknown> {
  const { key, name, schema, positional, fromFile, required } = parameter;
  const label = positional ? name : `--${name}`;
  const flags = command.opts<Record<string, Typed> & { file?: string }>();
  const file = fromFile ? flags.file : undefined;
  const [typed, twice] = [placed, flags[key], file].filter((each) => each !== undefined);
  if (twice !== undefined) throw new SzkrabokError('usage', `The ${name} is given in two ways. Give it once.`);
  if (typed === undefined) {
    if (!required) return undefined;
    throw new SzkrabokError('usage', `The ${label} is missing. Usage: szkrabok ${command.name()} ${command.usage()}`);
  }
  if (file !== undefined || (fromFile && String(typed) === '-')) {
    const text = await invocation.readInput(String(typed));
    const source = String(typed) === '-' ? 'Standard input' : String(typed);
    if (text.trim() === '') throw new SzkrabokError('usage', `${source} is empty. It should hold the ${name}.`);
    return isStructured(schema) ? parseJson(text, source) : text;
  }
  return typeof typed === 'boolean' ? typed : parseValue(typed, schema, label);
}

/** An operation's arguments from its parsed command. */
export async function argumentsOf(
  operation: Operation,
  command: Command,
  invocation: Invocation,
): Promise<Record<string, unknown>> {
  const parameters = parametersOf(operation);
  const has = (key: string): boolean => parameters.some((each) => each.key === key);
  const args: Record<string, unknown> = {};
  const placed = placedWords(parameters, command);
  for (const [index, parameter] of parameters.entries()) {
    args[parameter.key] = await valueOf(parameter, placed[index], command, invocation);
  }
  operation.command.adjust?.(args);
  const { options } = invocation;
  if (options.tab !== undefined && !has('tab')) {
    throw new SzkrabokError('usage', `\`${command.name()}\` does not work on one tab. Leave --tab out.`);
  }
  args.tab ??= options.tab;
  // szkrabok's config is always TOML, so `test --config playwright.config.ts` must mean Playwright's config.
  if (has('config') && options.config !== undefined && !/\.toml$/i.test(options.config)) {
    args.config = options.config;
    options.config = undefined;
  }
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));
}
