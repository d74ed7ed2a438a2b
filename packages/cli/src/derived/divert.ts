import type { Command, Option } from 'commander';

type Diverted = (args: Record<string, unknown>) => Promise<void>;

const diversions = new WeakMap<Command, { flag: string; run: Diverted }>();

/**
 * Adds one flag to a derived command. When it is given, `run` gets the operation's arguments in place of the operation.
 * @example divert(program, 'inject', new Option('--watch', 'inject again on save'), ({ ref }) => watch(ref));
 */
export function divert(program: Command, name: string, option: Option, run: Diverted): void {
  const command = program.commands.find((each) => each.name() === name);
  if (!command) throw new Error(`There is no command "${name}" to add ${option.flags} to.`);
  diversions.set(command.addOption(option), { flag: option.attributeName(), run });
}

export function diversionOf(command: Command): Diverted | undefined {
  const diversion = diversions.get(command);
  return diversion && command.getOptionValue(diversion.flag) !== undefined ? diversion.run : undefined;
}
