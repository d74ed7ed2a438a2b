/** What a program's code shows before it runs. */
import { inspect } from 'node:util';
import { suggest, SzkrabokError } from '@szkrabok/runtime/admin';
import type { AnyNode, CallExpression, Program, Property } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { parseProgram } from '../../engine/source.ts';
import { VERBS } from '../../verbs/index.ts';
import type { Job } from './store.ts';

/** A call of a verb. */
export interface CallSite {
  verb: string;
  node: CallExpression;
  /** From the program down to the call. */
  path: AnyNode[];
  /** The statement that is nothing but this call. */
  statement?: AnyNode;
  /** The `expect` that follows it, which marks it as a write. */
  expect?: CallExpression;
}

export interface Outline {
  program: Program;
  /** By where they begin. */
  calls: Map<number, CallSite>;
  /** Every node, with the nodes from the program down to it. */
  paths: AnyNode[][];
}

/** A value as code, on one line. */
export const codeOf = (value: unknown): string =>
  inspect(value, { breakLength: Infinity, compact: true, depth: null, maxStringLength: null, maxArrayLength: null });

/** The text that the node is, as a literal or as the key of a field. */
export function textOf(node: AnyNode | undefined): string | undefined {
  if (node?.type === 'Property')
    return node.key.type === 'Identifier' && !node.computed ? node.key.name : textOf(node.key);
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0]?.value.cooked ?? undefined;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

export const propertiesOf = (node: AnyNode | undefined): Property[] =>
  node?.type === 'ObjectExpression' ? node.properties.filter((each) => each.type === 'Property') : [];

export const valueAt = (node: AnyNode | undefined, key: string): AnyNode | undefined =>
  propertiesOf(node).find((each) => textOf(each) === key)?.value;

/** The call that is all of the statement. */
export function callIn(statement: AnyNode | undefined): CallExpression | undefined {
  const value = statement?.type === 'ExpressionStatement' ? statement.expression : undefined;
  const call = value?.type === 'AwaitExpression' ? value.argument : value;
  return call?.type === 'CallExpression' ? call : undefined;
}

export const calleeOf = (node: AnyNode | undefined): string =>
  node?.type === 'CallExpression' && node.callee.type === 'Identifier' ? node.callee.name : '';

function siteOf(node: CallExpression, path: AnyNode[]): CallSite {
  const depth = path.findLastIndex((each) => callIn(each) === node);
  const [statement, block] = [path[depth], path[depth - 1]];
  const siblings: AnyNode[] = block && 'body' in block && Array.isArray(block.body) ? block.body : [];
  const next = statement && callIn(siblings[siblings.indexOf(statement) + 1]);
  return { verb: calleeOf(node), node, path, statement, expect: calleeOf(next) === 'expect' ? next : undefined };
}

/** `where` names the code in an error. */
export function outlineOf(code: string, where = 'The code'): Outline {
  let program: Program;
  try {
    program = parseProgram(code);
  } catch (cause) {
    throw new SzkrabokError('code_failed', `${where} is not valid JavaScript: ${(cause as Error).message}`, { cause });
  }
  const outline: Outline = { program, calls: new Map(), paths: [] };
  fullAncestor(program, (node, _, ancestors) => {
    const path = [...ancestors];
    outline.paths.push(path);
    if (node.type === 'CallExpression' && Object.hasOwn(VERBS, calleeOf(node)))
      outline.calls.set(node.start, siteOf(node, path));
  });
  return outline;
}

/** The names that the code reads from `args`. */
export const argumentsIn = ({ paths }: Outline): string[] =>
  paths.flatMap((path) => {
    const node = path.at(-1);
    const isArgument =
      node?.type === 'MemberExpression' && node.object.type === 'Identifier' && node.object.name === 'args';
    return isArgument
      ? node.property.type === 'Identifier' && !node.computed
        ? node.property.name
        : (textOf(node.property) ?? [])
      : [];
  });

/** The requests that the call's `expect` names. */
export function sendsOf({ expect }: CallSite): string[] {
  const sends = valueAt(expect?.arguments[0], 'sends');
  return (sends?.type === 'ArrayExpression' ? sends.elements : [sends]).flatMap(
    (each) => textOf(each ?? undefined) ?? [],
  );
}

/** The texts that are written out where the call takes a target. A field's is its property. */
export function targetsOf({ verb, node }: CallSite): AnyNode[] {
  const [first, second] = node.arguments;
  const isForm = first?.type === 'ObjectExpression';
  const byVerb: Record<string, (AnyNode | undefined)[]> = {
    fill: isForm ? [...propertiesOf(first), second, valueAt(second, 'submit')] : [first],
    menu: node.arguments,
    drag: [first, second],
    press: [second],
    type: second && second.type !== 'ObjectExpression' ? [first] : [],
    upload: second ? [first] : [],
  };
  const takesOne = /^(click|hover|select|text|rows|links|has|wait|screenshot)$/.test(verb);
  return (byVerb[verb] ?? (takesOne ? [first] : [])).filter((each): each is AnyNode => textOf(each) !== undefined);
}

/** Where a text that `targetsOf` gave is written. */
export const spanOf = (node: AnyNode): [number, number] =>
  node.type === 'Property' ? [node.key.start, node.key.end] : [node.start, node.end];

/** Refuses code that reads a parameter which its header does not have. */
export function checkCode({ code, file, params }: Pick<Job, 'code' | 'file' | 'params'>): Outline {
  const outline = outlineOf(code, file);
  const names = params.map(({ name }) => name);
  const unknown = argumentsIn(outline).find((name) => !names.includes(name));
  if (unknown === undefined) return outline;
  const advice = `Add "@param {string} ${unknown}" at its top. ${names.length > 0 ? suggest(unknown, names) : ''}`;
  throw new SzkrabokError('bad_config', `${file} reads args.${unknown}, which is no parameter. ${advice}`.trim());
}
