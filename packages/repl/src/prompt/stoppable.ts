import { randomUUID } from 'node:crypto';
import { parse, type AnyNode, type Node, type Statement } from 'acorn';
import { ancestor } from 'acorn-walk';
import { GRAMMAR, judge } from './statement.ts';

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

export interface Stoppable {
  code: string;
  /** Code that stops the awaiting loops before their next iteration. Undefined if there are none. */
  stop?: string;
}

/** The browser cannot terminate a loop while it awaits, so each such loop gets a check of a stop flag. */
export function makeStoppable(code: string): Stoppable {
  const bodies = code.includes('await') && judge(code) === 'complete' ? awaitingLoopBodies(code) : [];
  if (bodies.length === 0) return { code };
  const flag = `globalThis[Symbol.for('${randomUUID()}')]`;
  const insertions = bodies
    .flatMap(({ start, end }) => [
      { at: start, text: `{if (${flag}) throw new Error('Stopped.');` },
      { at: end, text: '}' },
    ])
    .sort((a, b) => b.at - a.at);
  return {
    code: insertions.reduce((rest, { at, text }) => rest.slice(0, at) + text + rest.slice(at), code),
    stop: `${flag} = true`,
  };
}

/** Skips loops in functions that can be called again later, because the stop flag would break them for good. */
function awaitingLoopBodies(code: string): Statement[] {
  const bodies = new Set<Statement>();
  const note = (_: Node, __: unknown, ancestors: Node[]): void => {
    const path = ancestors as AnyNode[];
    if (path.some((node, index) => node.type.includes('Function') && !isCallee(node, path[index - 1]))) return;
    for (const node of path) if (LOOP.test(node.type)) bodies.add((node as Node & { body: Statement }).body);
  };
  ancestor(parse(code, GRAMMAR), {
    AwaitExpression: note,
    ForOfStatement: (node, state, path) => void (node.await && note(node, state, path)),
  });
  return [...bodies];
}

function isCallee(node: AnyNode, parent: AnyNode | undefined): boolean {
  return parent?.type === 'CallExpression' && parent.callee === node;
}
