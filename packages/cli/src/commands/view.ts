import type { ViewReply, ViewRequest } from '@szkrabok/keeper';
import { SzkrabokError, Unanswered } from '@szkrabok/runtime/admin';
import { sshAdvice } from '@szkrabok/view';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

function portNumber(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new SzkrabokError('usage', `--port takes a number from 0 to 65535, not "${text}".`);
}

async function announce(shell: Shell, address: string): Promise<void> {
  const profile = await shell.profile();
  shell.print({ text: address, data: { address, profile } });
  const lines = [
    `Open this address in your own browser to see and use profile ${profile}. Whoever has it can use its logins.`,
    sshAdvice(shell.env, address),
    process.stderr.isTTY && 'Press Ctrl-C to stop.',
  ];
  shell.note(lines.filter(Boolean).join('\n'));
}

/** If the keeper ends, a new one serves the same address, so that open viewers reconnect. */
async function view(shell: Shell, port: number): Promise<void> {
  const interrupted = shell.untilInterrupted();
  let access: ViewRequest['access'] = { port };
  while (!shell.interrupted().aborted) {
    const keeper = await shell.reachKeeper();
    try {
      const served = await keeper.request<ViewReply>('view', { caller: shell.caller, access } satisfies ViewRequest);
      if (!access.token) await announce(shell, served.address);
      access = served.access;
      await Promise.race([keeper.closed, interrupted]);
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
    } finally {
      await keeper.leave();
    }
  }
}

export function addView(program: Command, shell: Shell): void {
  program
    .command('view')
    .helpGroup(GROUPS.live)
    .summary('Watch and use the browser from a web page, even with no display. Stays until Ctrl-C.')
    .description(
      'Print the address of a page that shows the browser live, and takes your mouse and keys. Stays until Ctrl-C.',
    )
    .argument('[profile]', 'the profile to show, which is opened if need be')
    .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)', portNumber)
    .addHelpText('after', examples('szkrabok view', 'szkrabok view work --port 7400'))
    .action((profile: string | undefined, { port = 0 }: { port?: number }) => {
      shell.chooseProfile(profile);
      return view(shell, port);
    });
}
