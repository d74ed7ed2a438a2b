import type { Operation } from '@szkrabok/driver';
import { operations } from '@szkrabok/operations';
import { GROUPS } from '../help.ts';

/** These stay running or need no page, so their commands are in commands/. */
const WRITTEN_BY_HAND = /^(session_|annotate$)/;

export const derived: Operation[] = operations.filter(({ name }) => !WRITTEN_BY_HAND.test(name));

export function groupOf({ name }: Operation): string {
  const family = name.split('_')[0] ?? '';
  return family !== 'browser' && family in GROUPS ? GROUPS[family as keyof typeof GROUPS] : GROUPS.tools;
}

/** Replies advise by the tool's name, so that works as a command too. `tabs` lists and `tab 2` chooses. */
export const aliasesOf = ({ name, command }: Operation): string[] => (command.name === 'tabs' ? ['tab', name] : [name]);

export const namesOf = (operation: Operation): string[] => [operation.command.name, ...aliasesOf(operation)];

export const derivedNames = (): string[] => derived.flatMap(namesOf);
