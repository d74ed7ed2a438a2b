import { addChatCommands } from '@szkrabok/chat';
import { dataFolder, listProfiles, SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

export function addChat(program: Command, shell: Shell): void {
  const chat = program
    .command('chat')
    .helpGroup(GROUPS.chat)
    .description('Talk to a chat site that you are logged in to, and keep notes beside the threads.')
    .addHelpText(
      'after',
      examples(
        'szkrabok chat new --goal "Plan the release"',
        'szkrabok chat send --wait "What should go in the notes?"',
        'git diff | szkrabok chat send --wait',
        'szkrabok chat item set "meta/my notes/tone" calm',
      ),
    );
  addChatCommands(chat, {
    cwd: shell.cwd,
    env: shell.env,
    dataFolder,
    sites: () => shell.settings().chat.sites,
    options: () => shell.options,
    async connect({ profile: remembered, start = true }) {
      shell.options.profile ??= remembered;
      const profile = await shell.profile();
      if (!start && !(await listProfiles(shell.env)).some(({ name, open }) => open && name === profile))
        throw new SzkrabokError('unreachable', `The profile "${profile}" is not open. Run: szkrabok open ${profile}`);
      const headers = { 'szkrabok-caller': Buffer.from(JSON.stringify(shell.caller)).toString('base64') };
      return { socket: (await shell.open()).socket, profile, headers };
    },
    readStdin: () => shell.readInput('-'),
    print: (report) => shell.print(report),
    note: (text) => shell.note(text),
  });
}
