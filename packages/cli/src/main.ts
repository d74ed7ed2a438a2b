import { SzkrabokError } from '@szkrabok/runtime/admin';
import { type Command, CommanderError } from 'commander';
import { handWritten } from './commands/index.ts';
import { addDerivedCommands } from './derived/command.ts';
import { examples, GROUPS } from './help.ts';
import { asksForJson } from './json-flag.ts';
import { createProgram } from './program.ts';
import { Shell } from './shell.ts';

const EPILOGUE = `${examples(
  'szkrabok open work                    # a window to log in to; stays until Ctrl-C',
  'szkrabok goto https://example.com     # replies with a snapshot that has refs such as e4',
  'szkrabok type e7 "kettle" --submit',
  'szkrabok click e4',
  "szkrabok eval 'document.title'",
  'szkrabok click --help',
)}

Exit codes: 0 done, 1 failed, 2 usage, 3 bad state, config or name, 4 a send is in flight,
5 lock not obtained, 6 browser unreachable, 7 malformed JSON.`;

/** Commander's own output, the help or the version, is collected in `printed`. */
export function wholeProgram(shell: Shell, printed: string[] = []): Command {
  const program = createProgram(shell).addHelpText('after', EPILOGUE);
  program.configureOutput({
    writeOut: (text) => printed.push(text),
    // Mistakes on the command line are reported like any other error.
    outputError: () => {},
  });
  addDerivedCommands(program, shell);
  for (const add of handWritten) add(program, shell);
  program.commandsGroup(GROUPS.setup).helpCommand('help [command]', 'Show the help of a command.');
  const rank = (command: Command): number => Object.values<string>(GROUPS).indexOf(command.helpGroup());
  // Commander shows groups in the order of its list of commands, and has no other way to order them.
  (program.commands as Command[]).sort((a, b) => rank(a) - rank(b));
  return program;
}

/** The names of a command and of the subcommands that the command line selected. */
function pathFrom(command: Command): string[] {
  const [word = ''] = command.args;
  const next = command.commands.find((each) => each.name() === word || each.aliases().includes(word));
  return [command.name(), ...(next ? pathFrom(next) : [])];
}

function usageError(error: CommanderError, program: Command, argv: string[]): SzkrabokError {
  const missing = program.args[0] === 'help' ? `there is no command '${program.args[1]}'` : 'a command is missing';
  const cause = error.code === 'commander.help' ? missing : error.message.replace(/^error: /, '');
  const dash = error.code === 'commander.unknownOption' && !argv.includes('--');
  const advice = `See \`${pathFrom(program).join(' ')} --help\`.${dash ? ' Put -- before text that starts with a dash.' : ''}`;
  return new SzkrabokError('usage', `${cause}\n${advice}`);
}

function reportEarlyEnd(shell: Shell, error: CommanderError, program: Command, argv: string[], text: string): void {
  // Commander may have stopped parsing before it reached --json.
  shell.options.json ||= asksForJson(argv);
  if (error.exitCode !== 0) return shell.fail(usageError(error, program, argv));
  shell.print({ text, data: { [error.code === 'commander.version' ? 'version' : 'help']: text.trim() } });
}

/** The cold path: parses and runs a command line in this process, and exits. */
export async function main(argv: string[]): Promise<never> {
  const shell = new Shell();
  const printed: string[] = [];
  const program = wholeProgram(shell, printed);
  try {
    await program.parseAsync(argv, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) reportEarlyEnd(shell, error, program, argv, printed.join(''));
    else shell.fail(error);
  }
  await shell.release().catch((error: unknown) => shell.fail(error));
  // Flush first: exiting drops output that a pipe has not accepted yet.
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
  process.exit(shell.exitCode || process.exitCode);
}
