/** Adapts a program to the way that people and models write one. Every line stays where it is. */
import { type AnyNode, type Expression, parse, type Program } from 'acorn';
import { full } from 'acorn-walk';
import type { Start } from './messages.ts';

interface Edit {
  at: number;
  removed?: number;
  text?: string;
}

const isFunction = (node: AnyNode | null | undefined): boolean => /Function/.test(node?.type ?? '');

/** Throws a SyntaxError that has a `loc`. */
export const parseProgram = (code: string): Program =>
  parse(code, {
    ecmaVersion: 2023,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowHashBang: false,
  });

/** Gives the source of an expression whose value is a promise of the program's. */
export function adapt({ code, verbs, reading }: Start): string {
  const program = parseProgram(code);
  const nodes: AnyNode[] = [];
  full(program, (node) => nodes.push(node));

  const declared = nodes.flatMap((node) =>
    (node.type === 'VariableDeclarator' || node.type === 'FunctionDeclaration') && node.id?.type === 'Identifier'
      ? { name: node.id.name, isFunction: isFunction(node) || ('init' in node && isFunction(node.init)) }
      : [],
  );
  const verbOf = (node: AnyNode | Expression): string | undefined => {
    const call = node.type === 'AwaitExpression' ? node.argument : node;
    const name = call.type === 'CallExpression' && call.callee.type === 'Identifier' ? call.callee.name : '';
    return verbs.includes(name) && !declared.some((each) => each.isFunction && each.name === name) ? name : undefined;
  };
  // A program that makes no promise of its own needs no `async`. Without it, callbacks run in order and lose no error.
  const usesPromises = nodes.some(
    (node) =>
      (node.type === 'Identifier' && node.name === 'Promise') ||
      (node.type === 'MemberExpression' &&
        'name' in node.property &&
        /^(then|catch|finally)$/.test(node.property.name)) ||
      node.type === 'ImportExpression' ||
      (node.type === 'ForOfStatement' && node.await) ||
      ('generator' in node && node.generator),
  );

  function editsOf(node: AnyNode): Edit[] {
    if (node.type === 'AwaitExpression')
      return usesPromises && !verbOf(node)
        ? []
        : [
            { at: node.start, removed: 'await'.length, text: '$same(' },
            { at: node.end, text: ')' },
          ];
    const isAsync =
      'async' in node
        ? node.async
        : 'value' in node && isFunction(node.value as AnyNode) && (node.value as { async?: boolean }).async;
    const keyword =
      isAsync && !usesPromises && /^(static\s+)?(?=async\b(?!\s*:))/.exec(code.slice(node.start, node.start + 30));
    if (keyword) return [{ at: node.start + keyword[0].length, removed: 'async'.length }];
    if (node.type === 'CallExpression' && verbOf(node)) {
      // As in `const rows = rows()`.
      const holder = declared.some(({ name }) => name === verbOf(node)) ? 'globalThis.' : '';
      return [
        { at: node.callee.start, text: `$at(${node.start}, ${holder}` },
        { at: node.callee.end, text: ')' },
      ];
    }
    if (node.type !== 'ExpressionStatement') return [];
    const { expression } = node;
    if (node === program.body.at(-1) && !/^(Assignment|Update)/.test(expression.type))
      return [{ at: node.start, text: ';return ' }];
    const isRead = reading.includes(verbOf(expression) ?? '');
    return isRead
      ? [
          { at: expression.start, text: 'print(' },
          { at: expression.end, text: ')' },
        ]
      : [];
  }

  // Nodes come from the inside out, and of two edits at one place the outer must end up first.
  let source = code;
  for (const { at, removed = 0, text = '' } of nodes.flatMap(editsOf).sort((a, b) => b.at - a.at))
    source = source.slice(0, at) + text + source.slice(at + removed);
  return `(async ($same, $at) => {${source}\n})((value) => value, (at, verb) => verb?.at?.(at) ?? verb)`;
}
