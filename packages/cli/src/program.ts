import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import type { Invocation } from './invocation.ts';

/** The root command with the flags that every command takes. It throws where commander would exit. */
export function createProgram(invocation: Invocation): Command {
  const program = new Command('szkrabok')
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
      subcommandTerm: (command) =>
        `${[command.name(), ...command.aliases()].join('|')} ${command.usage()}`.replace(' [options]', '').trim(),
    })
    .exitOverride();
  // Commander fills this very object as it parses.
  invocation.options = program.opts();
  return program;
}
