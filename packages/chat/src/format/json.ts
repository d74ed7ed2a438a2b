import { parse, type Node, type ValueNode } from '@humanwhocodes/momoa';
import { ChatError, reasonOf } from './error.ts';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export const MAX_DEPTH = 100;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The same value always gives the same text: keys sorted, two spaces. */
export function formatJson(value: unknown, indent = 2): string {
  const sorted = (_key: string, node: unknown): unknown =>
    isObject(node) ? Object.fromEntries(Object.entries(node).sort(([a], [b]) => (a < b ? -1 : 1))) : node;
  return JSON.stringify(value, sorted, indent);
}

/** Refuses what JSON.parse would lose in silence: a repeated key, and a number that a double cannot hold. */
export function parseJson(text: string, source: string): Json {
  const refuse = (node: Node, problem: string): never => {
    throw new ChatError('bad_state', `${source}:${node.loc.start.line}: ${problem}`);
  };
  const build = (node: ValueNode, depth: number): Json => {
    if (depth > MAX_DEPTH) refuse(node, `nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
    if (node.type === 'Array') return node.elements.map((element) => build(element.value, depth + 1));
    if (node.type === 'Object') {
      const members = new Map<string, Json>();
      for (const { name, value } of node.members) {
        const key = name.type === 'String' ? name.value : name.name;
        if (members.has(key)) refuse(name, `the key ${JSON.stringify(key)} appears twice. Remove or rename one.`);
        members.set(key, build(value, depth + 1));
      }
      return Object.fromEntries(members);
    }
    if (node.type === 'Number') {
      const written = text.slice(node.loc.start.offset, node.loc.end.offset);
      if (!Number.isFinite(node.value) || (/^-?\d+$/.test(written) && !keepsDigits(written, node.value)))
        refuse(node, `the number ${written} is too large to keep exactly. Put it in quotes.`);
    }
    return 'value' in node ? node.value : null;
  };
  return build(syntaxTree(text, source), 0);
}

function keepsDigits(written: string, value: number): boolean {
  return Number.isSafeInteger(value) || String(value) === written;
}

function syntaxTree(text: string, source: string): ValueNode {
  try {
    return parse(text).body;
  } catch (cause) {
    const reason =
      text.trim() === '' ? 'it is empty' : reasonOf(cause).replace(/\.? \((\d+):(\d+)\)$/, ' (line $1, column $2)');
    throw new ChatError('malformed_json', `${source} is not valid JSON: ${reason}. Correct it and try again.`, {
      cause,
    });
  }
}
