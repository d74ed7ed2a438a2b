import type { Operation } from '@szkrabok/driver';
import type { Command } from 'commander';
import { examples } from '../help.ts';
import type { Invocation } from '../invocation.ts';
import { argumentsOf } from './arguments.ts';
import { aliasesOf, derived, groupOf, namesOf } from './catalog.ts';
import { diversionOf } from './divert.ts';
import { declare, parametersOf, placeholder } from './parameters.ts';
import { printResult } from './result.ts';
import { wordingOf } from './wording.ts';

function addCommand(program: Command, operation: Operation, invocation: Invocation): void {
  const { summary, description } = wordingOf(operation);
  const parameters = parametersOf(operation);
  const command = program
    .command(operation.command.name)
    .aliases(aliasesOf(operation))
    .helpGroup(groupOf(operation))
    .summary(summary)
    .description(description)
    .usage(['[options]', ...parameters.filter(({ positional }) => positional).map(placeholder)].join(' '));
  for (const parameter of parameters) declare(command, parameter);
  if (operation.command.examples) command.addHelpText('after', examples(...operation.command.examples));
  command.action(async () => {
    const args = await argumentsOf(operation, command, invocation);
    const diverted = diversionOf(command);
    if (diverted) return diverted(args);
    const result = await invocation.call(operation.name, args).catch((error: Error & { code?: string }) => {
      // The error names arguments by their keys. The help shows how to type them on the command line.
      if (error.code === 'usage') error.message += `\nSee \`szkrabok ${command.name()} --help\`.`;
      throw error;
    });
    await printResult(operation, result, invocation);
  });
}

/** Adds a command for each operation or, given `argv`, only for the operations named in it. */
export function addDerivedCommands(program: Command, invocation: Invocation, argv?: string[]): void {
  for (const operation of derived) {
    if (!argv || namesOf(operation).some((name) => argv.includes(name))) addCommand(program, operation, invocation);
  }
}
