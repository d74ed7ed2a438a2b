import { toolChoices } from '@szkrabok/keeper';
import type { Operation } from '@szkrabok/operations';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };

const DEFAULT_PORT = 7957;
const DEFAULT_IDLE_SECONDS = 1800;
const USAGE_EXIT_CODE = 2;

export interface Flags {
  tools?: string[];
  config?: string;
  profile?: string;
  remote?: string;
  http?: number;
  /** It is used only with `http`. */
  idleTimeout: number;
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

function toolWords(choices: string[]): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => {
    const words = text.replaceAll('.', '_').match(/[^,\s]+/g) ?? [];
    const unknown = words.find((word) => !choices.includes(word.replace(/^-/, '')));
    if (unknown === undefined) return [...earlier, ...words];
    throw new InvalidArgumentError(`There is no tool or family "${unknown}". Choose from: ${choices.join(', ')}.`);
  };
}

/** Reads the command line, or ends the process with help, the version or a usage error. */
export function parseFlags(operations: Operation[]): Flags {
  const unlisted = operations.filter(({ listed }) => !listed).map(({ name }) => name);
  return new Command('szkrabok-mcp')
    .description('An MCP server for a persistent, logged-in Chromium. It speaks over stdio unless given --http.')
    .version(manifest.version)
    .option(
      '--tools <list>',
      `tools to add: "all", families such as "extract", or names, with commas between; "-name" takes one away. Off by default: ${unlisted.join(', ')}`,
      toolWords(toolChoices(operations)),
    )
    .option('--config <file>', 'the config file (default: SZKRABOK_CONFIG, or szkrabok.config.toml from here upward)')
    .option('--profile <name>', 'the profile for calls that name none')
    .option('--remote <address>', 'use a browser that runs elsewhere, in place of starting one')
    .addOption(
      new Option('--http [port]', 'serve /mcp and /browser on 127.0.0.1, with the token in SZKRABOK_TOKEN or a new one')
        .preset(String(DEFAULT_PORT))
        .argParser(wholeNumber(0, 65_535)),
    )
    .option(
      '--idle-timeout <seconds>',
      'with --http, release a client that has been away this long',
      wholeNumber(1, 604_800),
      DEFAULT_IDLE_SECONDS,
    )
    .showHelpAfterError('Run szkrabok-mcp --help for the flags.')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_EXIT_CODE))
    .parse()
    .opts<Flags>();
}
