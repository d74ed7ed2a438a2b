import type { Operation } from '@szkrabok/driver';
import { operations } from '@szkrabok/operations';
import { GROUPS } from '../help.ts';

export const derived: Operation[] = operations.filter(({ command }) => !command.byHand);

export function groupOf({ family }: Operation): string {
  return family !== 'browser' && family in GROUPS ? GROUPS[family as keyof typeof GROUPS] : GROUPS.tools;
}

/** Replies refer to operations by tool name, so that name works as a command too. */
export const aliasesOf = ({ name, command }: Operation): string[] => [...(command.aliases ?? []), name];

export const namesOf = (operation: Operation): string[] => [operation.command.name, ...aliasesOf(operation)];

export const derivedNames = (): string[] => derived.flatMap(namesOf);
