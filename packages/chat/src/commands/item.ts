import { type Command, Option } from 'commander';
import type { Host } from '../report/host.ts';
import type { Run } from './run.ts';

export function addItemCommands(chat: Command, run: Run, host: Host): void {
  const item = chat
    .command('item')
    .description('Keep notes at paths such as meta/tone or content/drafts/intro.')
    .addOption(
      new Option('--scope <scope>', 'whose items (default: global, or what --chat or --project names)').choices([
        'global',
        'project',
        'chat',
      ]),
    );
  const scope = (): 'global' | 'project' | 'chat' => {
    const { chat: chatId, project } = chat.opts();
    return item.opts().scope ?? (chatId === undefined ? (project === undefined ? 'global' : 'project') : 'chat');
  };
  item
    .command('get')
    .argument('<path>', "the item's path, such as meta/tone")
    .description('Print an item.')
    .action((path: string) => run(({ items }, context) => items.get(context, scope(), path)));
  item
    .command('set')
    .argument('<path>', "the item's path, such as meta/tone")
    .argument('<value>', 'what to store')
    .description('Store text, or JSON with --json. A value of - is read from stdin.')
    .option('--literal', 'store "ref file://…" as text, and mount nothing')
    .action(async (path: string, value: string, { literal }) => {
      const piped = value === '-';
      const text = piped ? (await host.readStdin()).replace(/\r?\n$/, '') : value;
      // Piped text may be a site's answer, so it is never allowed to mount a shard.
      await run(({ items }, context) => items.set(context, scope(), path, text, !piped && !literal));
    });
  item
    .command('rm')
    .argument('<path>', "the item's path, such as meta/tone")
    .description('Remove an item and all inside it.')
    .action((path: string) => run(({ items }, context) => items.remove(context, scope(), path)));
  item
    .command('ls')
    .argument('[path]', 'list only what is under this path')
    .description('List the paths that hold values.')
    .action((path?: string) => run(({ items }, context) => items.list(context, scope(), path)));
}
