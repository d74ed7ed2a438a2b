import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';

/** Only lists the command in the help. bin.ts starts the server, before any of the CLI is loaded. */
export function addMcp(program: Command): void {
  program
    .command('mcp')
    .helpGroup(GROUPS.setup)
    .description('Run the MCP server: the same as szkrabok-mcp, with its flags.')
    .addHelpText('after', examples('szkrabok mcp --profile work'))
    .action(() => {
      throw new SzkrabokError('usage', 'Put mcp first, and its flags after it: szkrabok mcp --profile work');
    });
}
