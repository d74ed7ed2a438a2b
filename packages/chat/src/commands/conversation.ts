import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Host } from '../report/host.ts';
import type { Run } from './run.ts';

function timeout(): Option {
  return new Option('--timeout <seconds>', 'how long to wait for the answer').default(300).argParser((text) => {
    if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number of seconds above 0.');
    return Number(text);
  });
}

export function addConversationCommands(chat: Command, run: Run, host: Host): void {
  chat
    .command('new')
    .argument('[id]', 'a name for it')
    .description('Add a chat and use it.')
    .option('--site <name>', 'a site from [chat.sites] (default: the only one)')
    .option('--url <url>', 'continue a thread that the site already has')
    .option('--goal <text>', 'what the chat is for')
    .action((id: string | undefined, options) => run(({ chats }, context) => chats.newChat(context, id, options)));
  chat
    .command('use')
    .argument('<id>', "the chat's name")
    .description('Use another chat.')
    .action((id: string) => run(({ chats }, context) => chats.use(context, id)));
  chat
    .command('list')
    .description("List the project's chats.")
    .action(() => run(({ chats }, context) => chats.list(context)));
  chat
    .command('send')
    .argument('[text...]', 'the prompt')
    .description('Send a prompt: the text, or stdin.')
    .option('--wait', 'print the answer once it has ended')
    .addOption(timeout())
    .action(async (words: string[], options) => {
      const text = words.length === 0 || words.join() === '-' ? await host.readStdin() : words.join(' ');
      await run(({ send }, context) => send(context, text, options));
    });
  chat
    .command('wait')
    .description('Print the answer to the prompt in flight once it has ended.')
    .addOption(timeout())
    .option('--abandon', 'give the answer up, and free the chat')
    .action((options) => run(({ wait }, context) => wait(context, options)));
  chat
    .command('latest')
    .description('Print the last answer that has ended.')
    .action(() => run(({ latest }, context) => latest(context)));
  chat
    .command('show')
    .argument('[id]', "the chat's name (default: the current one)")
    .description("Print a chat's prompts and answers.")
    .action((id?: string) => run(({ chats }, context) => chats.show(context, id)));
  chat
    .command('goal')
    .argument('[text...]', 'the new goal')
    .description('Print the goal of the chat, or set it ("" clears it).')
    .action((words: string[]) =>
      run(({ chats }, context) => chats.goal(context, words.length > 0 ? words.join(' ') : undefined)),
    );
  chat
    .command('check')
    .description("Show what each of the site's selectors matches now.")
    .option('--site <name>', "look at this site's start page, not at the current chat")
    .action(({ site }) => run(({ check }, context) => check(context, site)));
}
