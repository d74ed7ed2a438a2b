import type { Operation, ToolSelection } from '@szkrabok/driver';

/** Every word that `--tools` takes. */
export function toolChoices(operations: Operation[]): string[] {
  return [...new Set(['all', ...operations.map(({ family }) => family), ...operations.map(({ name }) => name)])];
}

/** A `reachable` operation is not listed, but `browser_more` may call it. */
function stateOf(operation: Operation, words: string[]): 'on' | 'reachable' | 'off' {
  const names = ['all', operation.family, operation.name];
  const last = words.findLast(
    (word) => names.includes(word.replace(/^-/, '')) && !(operation.optIn === 'name' && word === operation.family),
  );
  if (last !== undefined) return last.startsWith('-') ? 'off' : 'on';
  return operation.listed ? 'on' : operation.optIn ? 'off' : 'reachable';
}

/** Applies the words of `--tools`, from left to right, to the default list. */
export function selectOperations(operations: Operation[], words: string[] = []): ToolSelection {
  const having = (state: string): Operation[] => operations.filter((each) => stateOf(each, words) === state);
  const enabled = having('on');
  const reachable = enabled.some(({ calls }) => calls === 'one') ? having('reachable') : [];
  const refusal = (operation: Operation): string =>
    reachable.includes(operation)
      ? `${operation.name} is not in the tool list. Call it through browser_more.`
      : `${operation.name} is off. To turn it on, the user must start szkrabok-mcp with --tools ${operation.name}.`;
  const others = operations.filter((operation) => !enabled.includes(operation));
  return { operations: enabled, reachable, unavailable: new Map(others.map((each) => [each.name, refusal(each)])) };
}
