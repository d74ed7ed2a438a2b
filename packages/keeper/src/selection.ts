import type { Operation, Selection } from '@szkrabok/driver';

/** It runs any code on the user's machine, so naming its family is not consent enough. */
const NEVER_BY_FAMILY = 'browser_run_code';
const ONLY_IF_TURNED_ON = new Set([NEVER_BY_FAMILY, 'session_delete']);

const familyOf = ({ name }: Operation): string => name.replace(/_.*/, '');

/** Every word that `--tools` takes. */
export function toolChoices(operations: Operation[]): string[] {
  return [...new Set(['all', ...operations.map(familyOf), ...operations.map(({ name }) => name)])];
}

/** `reachable` is off, but `browser_more` may call it. */
function stateOf(operation: Operation, words: string[]): 'on' | 'reachable' | 'off' {
  const names = ['all', familyOf(operation), operation.name];
  const last = words.findLast(
    (word) =>
      names.includes(word.replace(/^-/, '')) && !(operation.name === NEVER_BY_FAMILY && word === familyOf(operation)),
  );
  if (last !== undefined) return last.startsWith('-') ? 'off' : 'on';
  return operation.listed ? 'on' : ONLY_IF_TURNED_ON.has(operation.name) ? 'off' : 'reachable';
}

/** Applies the words of `--tools`, from left to right, to the default list. */
export function selectOperations(operations: Operation[], words: string[] = []): Selection {
  const having = (state: string): Operation[] => operations.filter((each) => stateOf(each, words) === state);
  const enabled = having('on');
  const reachable = enabled.some(({ name }) => name === 'browser_more') ? having('reachable') : [];
  const refusal = (operation: Operation): string =>
    reachable.includes(operation)
      ? `${operation.name} is not in the tool list. Call it through browser_more.`
      : `${operation.name} is off. To turn it on, the user must start szkrabok-mcp with --tools ${operation.name}.`;
  const others = operations.filter((operation) => !enabled.includes(operation));
  return { operations: enabled, reachable, unavailable: new Map(others.map((each) => [each.name, refusal(each)])) };
}
