import type { Operation, ToolSelection } from '@szkrabok/driver';

/** Every word that `--tools` takes. */
export function toolChoices(operations: Operation[]): string[] {
  return [...new Set(['all', ...operations.map(({ family }) => family), ...operations.map(({ name }) => name)])];
}

/** An operation that is `on` can be called by its name. Only another tool may call one that is `reachable`. */
function stateOf(operation: Operation, words: string[]): 'listed' | 'on' | 'reachable' | 'off' {
  const names = ['all', operation.family, operation.name];
  const last = words.findLast(
    (word) => names.includes(word.replace(/^-/, '')) && !(operation.optIn === 'name' && word === operation.family),
  );
  if (last !== undefined) return last.startsWith('-') ? 'off' : 'listed';
  return operation.listed ? 'listed' : operation.standard ? 'on' : operation.optIn ? 'off' : 'reachable';
}

/** Applies the words of `--tools`, from left to right, to the default list. */
export function selectOperations(operations: Operation[], words: string[] = []): ToolSelection {
  const having = (...states: string[]): Operation[] =>
    operations.filter((each) => states.includes(stateOf(each, words)));
  const enabled = having('listed', 'on');
  const has = (kind: Operation['calls']): boolean => enabled.some(({ calls }) => calls === kind);
  const reachable = has('one') ? having('reachable') : [];
  const refusal = (operation: Operation): string =>
    reachable.includes(operation)
      ? `${operation.name} is not in the tool list. Call it through browser_more.`
      : `${operation.name} is off. To turn it on, the user must start szkrabok-mcp with --tools ${operation.name}.`;
  const others = operations.filter((operation) => !enabled.includes(operation));
  return {
    operations: enabled,
    // A model has to be able to find and to use what is left out of the list.
    listed: has('program') && has('one') ? having('listed') : enabled,
    reachable,
    unavailable: new Map(others.map((each) => [each.name, refusal(each)])),
  };
}
