import { SzkrabokError } from '@szkrabok/runtime/admin';
import { type Command, Option } from 'commander';
import { examples, GROUPS } from '../help.ts';
import { Keeper } from '../keeper/keeper.ts';
import { succession } from '../keeper/start.ts';
import { forgetOpened, rememberOpened } from '../last-opened.ts';
import type { Shell } from '../shell.ts';

interface Flags {
  url?: string;
  preset?: string;
  headless?: boolean;
  headed?: boolean;
  detach?: boolean;
}

async function open(shell: Shell, { url, preset, headless, headed, detach }: Flags): Promise<() => void> {
  const { text } = await shell.call('session_open', { url, preset, headless: headed ? false : headless });
  const opened = await shell.open({ tend: detach });
  await rememberOpened(shell.env, opened.profile);
  return () => {
    shell.note(text);
    shell.print({ text: opened.cdpEndpoint, data: opened });
  };
}

async function openAndStay(shell: Shell, flags: Flags): Promise<void> {
  const interrupted = shell.untilInterrupted();
  const { options } = await succession({ ...(await shell.keeperOptions()), tender: shell.caller });
  const keeper = new Keeper(options, (text) => shell.note(text));
  async function start(): Promise<void> {
    await keeper.start();
    const announce = await open(shell, flags);
    // Another keeper may be the one that serves the socket.
    const { owner } = await keeper.holding.open();
    announce();
    if (process.stderr.isTTY)
      shell.note(owner ? 'Press Ctrl-C to close.' : 'The browser was open already, and stays open after Ctrl-C.');
    await keeper.ended;
  }
  try {
    await Promise.race([start(), interrupted, keeper.ended]);
  } finally {
    await keeper.stop();
  }
  await keeper.ended;
  forgetOpened(shell.env, options.profile);
}

function declare(command: Command, shell: Shell, always: Flags = {}): Command {
  return command
    .helpGroup(GROUPS.browser)
    .argument('[profile]', 'the profile, which is made on first use')
    .option('--url <url>', 'go to this address')
    .option('--preset <name>', 'identity to use, which the profile then remembers')
    .addOption(new Option('--headless', 'show no window').conflicts('headed'))
    .option('--headed', 'show a window')
    .action(async (profile: string | undefined, given: Flags) => {
      const flags = { ...given, ...always };
      if (profile?.includes('://')) {
        throw new SzkrabokError('usage', `An address goes after --url: szkrabok ${command.name()} --url ${profile}`);
      }
      shell.chooseProfile(profile);
      await (flags.detach ? (await open(shell, flags))() : openAndStay(shell, flags));
    });
}

export function addOpen(program: Command, shell: Shell): void {
  declare(program.command('open'), shell)
    .summary('Open a profile and print its CDP endpoint. Stays until Ctrl-C.')
    .description(
      'Open a profile and print its CDP endpoint. Stays until Ctrl-C, and later commands are in that profile.',
    )
    .option('--detach', 'leave the browser running and return')
    .addHelpText('after', examples('szkrabok open work', 'szkrabok open --detach --url https://example.com'));
  declare(program.command('launch'), shell, { detach: true })
    .description('The same as open --detach. Safe to run twice.')
    .addHelpText('after', examples('szkrabok launch work --headless'));
}
