import type { Command } from 'commander';
import type { Run } from './run.ts';

export function addProjectCommands(chat: Command, run: Run): void {
  const project = chat.command('project').description('Group chats and notes.');
  project
    .command('add')
    .argument('<id>', 'a name for it')
    .description('Add a project.')
    .action((id: string) => run(({ projects }, context) => projects.add(context, id)));
  project
    .command('use')
    .argument('<id>', "the project's name")
    .description('Use another project.')
    .action((id: string) => run(({ projects }, context) => projects.use(context, id)));
  project
    .command('list')
    .description('List the projects.')
    .action(() => run(({ projects }, context) => projects.list(context)));
  project
    .command('show')
    .argument('[id]', "the project's name (default: the current one)")
    .description("List a project's chats and items.")
    .action((id?: string) => run(({ projects }, context) => projects.show(context, id)));
  project
    .command('rm')
    .argument('<id>', "the project's name")
    .description('Remove a project with its chats and items, keeping a backup.')
    .action((id: string) => run(({ projects }, context) => projects.remove(context, id)));
}
