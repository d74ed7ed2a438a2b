import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';

/** For the help. The server itself is started by bin.ts, before any of the CLI is loaded. */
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
