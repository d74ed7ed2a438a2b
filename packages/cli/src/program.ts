import { Command, type ParseOptionsResult } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import type { Invocation } from './invocation.ts';

const FLAG = /^--?[a-z][a-z-]*(=|$)|^--$/i;

/** Treats a word that starts with a dash but cannot be a flag, such as `-1 + 2` or `- milk`, as an argument. */
class TextCommand extends Command {
  override createCommand(name?: string): Command {
    return new TextCommand(name);
  }

  override parseOptions(argv: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(argv);
    const [word, ...rest] = unknown;
    if (word === undefined || FLAG.test(word) || this.commands.length > 0) return { operands, unknown };
    const later = this.parseOptions(rest);
    return { operands: [...operands, word, ...later.operands], unknown: later.unknown };
  }
}

/** The root command with the flags that every command takes. It throws where commander would exit. */
export function createProgram(invocation: Invocation): Command {
  const program = new TextCommand('szkrabok')
    .description(manifest.description)
    .option('--profile <name>', 'profile to use (default: the last opened)')
    .option('--tab <tab>', 'tab to use: its number, or part of its URL or title')
    .option('--json', 'print the result, or the error, as JSON')
    .option('--config <file>', 'config file to use')
    .option('--remote <where>', 'use a browser that runs elsewhere: "chrome", or a URL')
    .version(manifest.version, '--version', 'print the version')
    .helpOption('-h, --help', 'show help')
    .configureHelp({
      showGlobalOptions: true,
      subcommandTerm(command) {
        // An alias with an underscore is a tool's name, which only the command's own help shows.
        const names = [command.name(), ...command.aliases().filter((alias) => !alias.includes('_'))];
        return `${names.join('|')} ${command.usage()}`.replace(' [options]', '').trim();
      },
    })
    .exitOverride();
  // Commander fills this object in place as it parses.
  invocation.options = program.opts();
  return program;
}
