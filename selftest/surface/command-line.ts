import { operations } from '@szkrabok/operations';
import { vi } from 'vitest';
import { argumentsOf } from '../../packages/cli/src/derived/arguments.ts';
import { derived } from '../../packages/cli/src/derived/catalog.ts';
import { wholeProgram } from '../../packages/cli/src/main.ts';
import { Shell } from '../../packages/cli/src/shell.ts';
import { parseFlags } from '../../packages/mcp/src/flags.ts';

/** A command and all those under it. */
export const commandsUnder = (command) => [command, ...command.commands.flatMap(commandsUnder)];

/** The real `szkrabok` command. */
export const createCli = (shell = new Shell('selftest')) => wholeProgram(shell);

/** The CLI's own parser, with every action replaced by a check of what the operation would be given. */
async function parseCli(words, { whole }) {
  const shell = new Shell('selftest');
  const program = createCli(shell);
  for (const command of commandsUnder(program)) {
    command.configureOutput({ writeOut() {}, writeErr() {}, outputError() {} });
    // Commander marks a command that runs, unlike a mere group of others, only by this field.
    if (!command._actionHandler) continue;
    const operation = command.parent === program && derived.find((each) => each.command.name === command.name());
    const readsInput = words.includes('--file') || words.includes('-');
    command.action(async () => {
      if (operation && whole && !readsInput) operation.input.parse(await argumentsOf(operation, command, shell));
    });
  }
  await program.parseAsync(words, { from: 'user' });
}

function parseServer(words) {
  let complaint = '';
  using _argv = vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', 'szkrabok-mcp', ...words]);
  using _stdout = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  using _stderr = vi.spyOn(process.stderr, 'write').mockImplementation((text) => !!(complaint += text));
  using _exit = vi.spyOn(process, 'exit').mockImplementation((exitCode) => {
    throw Object.assign(new Error(complaint), { exitCode });
  });
  parseFlags(operations);
}

/** What a mention in running text may leave out or stand in for. */
const UNFINISHED = /missing required argument|argument missing|required option|outputHelp|'[A-Z][A-Z_]+' is invalid/;

/** Why the program would refuse these words, if it would. Nothing is run. */
export async function refusalOf({ program, words, whole }) {
  try {
    await (program === 'szkrabok' ? parseCli(words, { whole }) : parseServer(words));
  } catch (error) {
    if (error.exitCode !== 0 && (whole || !UNFINISHED.test(error.message))) return error.message.trim();
  }
}
