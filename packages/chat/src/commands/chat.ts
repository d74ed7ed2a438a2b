import type { Command } from 'commander';
import type { Host } from '../report/host.ts';
import { addConversationCommands } from './conversation.ts';
import { addItemCommands } from './item.ts';
import { addProjectCommands } from './project.ts';
import { runner } from './run.ts';
import { addUpkeepCommands } from './upkeep.ts';

/**
 * Gives a command the subcommands and flags of `szkrabok chat`.
 * @example addChatCommands(program.command('chat'), host);
 */
export function addChatCommands(chat: Command, host: Host): void {
  chat
    .option('--project <id>', 'project to use (default: the current one)')
    .option('--chat <id>', "chat to use (default: the project's current one)")
    .option('--endpoint <url>', 'go through szkrabok-mcp --http, with the token in SZKRABOK_TOKEN');
  const run = runner(chat, host);
  addConversationCommands(chat, run, host);
  addProjectCommands(chat, run);
  addItemCommands(chat, run, host);
  addUpkeepCommands(chat, run);
}
