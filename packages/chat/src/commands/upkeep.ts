import type { Command } from 'commander';
import type { Run } from './run.ts';

export function addUpkeepCommands(chat: Command, run: Run): void {
  const state = chat.command('state').description('Look after the state file.');
  state
    .command('show')
    .description('Print the whole state, with its shards in place.')
    .action(() => run(({ state }, context) => state.show(context)));
  state
    .command('validate')
    .description('Check the state file and its shards.')
    .action(() => run(({ state }, context) => state.validate(context)));
  state
    .command('reset')
    .description('Start with an empty state, keeping a backup.')
    .action(() => run(({ state }, context) => state.reset(context)));

  const mcp = chat.command('mcp').description('Ask /browser what is open.');
  mcp
    .command('status')
    .description('Show whether /browser answers, and its tabs.')
    .action(() => run(({ mcp }, context) => mcp.status(context)));
  mcp
    .command('snapshot')
    .description('Store what is open as the global item META/MCP/STATE-SNAPSHOT.')
    .action(() => run(({ mcp }, context) => mcp.snapshot(context)));
}
