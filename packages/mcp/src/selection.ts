import type { Operation } from '@szkrabok/operations';

/** It runs any code in the server's process, so naming its family is not consent enough. */
const NEVER_BY_FAMILY = 'browser_run_code';

export interface Selection {
  operations: Operation[];
  /** What to tell a caller of each of the others. */
  unavailable: Map<string, string>;
}

const familyOf = ({ name }: Operation): string => name.replace(/_.*/, '');

/** Every word that `--tools` takes. */
export function toolChoices(operations: Operation[]): string[] {
  return [...new Set(['all', ...operations.map(familyOf), ...operations.map(({ name }) => name)])];
}

function isEnabled(operation: Operation, words: string[]): boolean {
  const names = ['all', familyOf(operation), operation.name];
  return words.reduce((enabled, word) => {
    if (word.startsWith('-')) return enabled && !names.includes(word.slice(1));
    if (operation.name === NEVER_BY_FAMILY && word === familyOf(operation)) return enabled;
    return enabled || names.includes(word);
  }, operation.listed);
}

/** Applies the words of `--tools`, from left to right, to the default list. */
export function selectOperations(operations: Operation[], words: string[] = []): Selection {
  const enabled = operations.filter((operation) => isEnabled(operation, words));
  const refusals = operations
    .filter((operation) => !enabled.includes(operation))
    .map(
      ({ name }) =>
        [name, `${name} is off. To turn it on, the user must start szkrabok-mcp with --tools ${name}.`] as const,
    );
  return { operations: enabled, unavailable: new Map(refusals) };
}
