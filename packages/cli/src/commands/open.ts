import type { StayEvent } from '@szkrabok/keeper';
import { type KeeperConnection, SzkrabokError, Unanswered } from '@szkrabok/runtime/admin';
import { type Command, Option } from 'commander';
import { examples, GROUPS } from '../help.ts';
import { forgetOpened, rememberOpened } from '../last-opened.ts';
import type { Shell } from '../shell.ts';

interface Flags {
  url?: string;
  preset?: string;
  headless?: boolean;
  headed?: boolean;
  detach?: boolean;
}

const reopenedAt = (endpoint: string): string => `The browser went away and is open again, at ${endpoint}`;

async function open(shell: Shell, { url, preset, headless, headed, detach }: Flags): Promise<() => void> {
  const { text } = await shell.call('session_open', { url, preset, headless: headed ? false : headless });
  const opened = await shell.open({ detach });
  await rememberOpened(shell.env, opened.profile);
  return () => {
    shell.note(text);
    if (process.stdout.isTTY && !shell.options.json) shell.note('Other programs can connect to its DevTools address:');
    shell.print({ text: opened.cdpEndpoint, data: opened });
  };
}

/** Holds the browser until it is closed. Throws `Unanswered` if the keeper is killed. */
async function stayWith(keeper: KeeperConnection, shell: Shell, opening: () => Promise<void>): Promise<void> {
  let wasOpen = false;
  const onEvent = (event: StayEvent): void => {
    wasOpen ||= event.wasOpen === true;
    if (event.reopened) shell.note(reopenedAt(event.reopened));
  };
  const closed = keeper.request('stay', shell.caller, { onEvent });
  await Promise.race([closed, opening()]);
  if (process.stderr.isTTY)
    shell.note(
      wasOpen ? 'The browser was open already, and stays while anything else uses it.' : 'Press Ctrl-C to close.',
    );
  await closed;
}

async function openAndStay(shell: Shell, flags: Flags): Promise<void> {
  const interrupted = shell.untilInterrupted();
  const openFirst = async (): Promise<void> => (await open(shell, flags))();
  const openAgain = async (): Promise<void> => shell.note(reopenedAt((await shell.open()).cdpEndpoint));
  for (let opening = openFirst; ; opening = openAgain) {
    const keeper = await shell.reachKeeper();
    try {
      await Promise.race([stayWith(keeper, shell, opening), interrupted]);
      break;
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
    } finally {
      await keeper.leave();
    }
  }
  await forgetOpened(shell.env, await shell.profile());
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
