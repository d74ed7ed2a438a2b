import type { Result } from '@szkrabok/driver';
import { sshAdvice } from '@szkrabok/view';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import { seconds } from '../seconds.ts';
import type { Shell } from '../shell.ts';

const ROUND_SECONDS = 600;
/** An agent's shell shows no output until the command ends, and ends it after a minute or two. */
const UNATTENDED_SECONDS = 45;

/** Waits for the person's answer, or for the time to run out. */
export async function ask(shell: Shell, text: string, timeout: number, signal?: AbortSignal): Promise<Result> {
  const deadline = Date.now() + timeout * 1000;
  const round = (limit: number): ReturnType<Shell['call']> =>
    shell.call(
      'session_ask',
      { text, timeout: Math.max(0, Math.min(limit, (deadline - Date.now()) / 1000)) },
      { signal },
    );
  let reply = await round(process.stderr.isTTY ? 0 : ROUND_SECONDS);
  if (process.stderr.isTTY && reply.data.status === 'waiting') {
    const address = String(reply.data.address);
    shell.note(
      [`Answer in the browser's window, or at ${address}`, sshAdvice(shell.env, address)].filter(Boolean).join('\n'),
    );
  }
  // Without a terminal, return as soon as the live view's address is new, so that the agent can pass it on.
  const goesOn = (): boolean => Date.now() < deadline && (process.stderr.isTTY || reply.data.addressIsNew !== true);
  while (reply.data.status === 'waiting' && goesOn()) reply = await round(ROUND_SECONDS);
  return reply;
}

export function addAsk(program: Command, shell: Shell): void {
  program
    .command('ask')
    .alias('session_ask')
    .helpGroup(GROUPS.live)
    .summary('Ask the person to log in, enter a code or confirm, and wait.')
    .description(
      'Show a question in the window and the live view, and print the answer and the screen. Exits 0 only for Done.',
    )
    .argument('<text>', 'the question')
    .option(
      '--timeout <seconds>',
      `stop waiting after this long (default: never in a terminal, else ${UNATTENDED_SECONDS})`,
      seconds,
    )
    .addHelpText('after', examples('szkrabok ask "Please log in to the shop"'))
    .action(
      async (
        text: string,
        { timeout = process.stderr.isTTY ? Infinity : UNATTENDED_SECONDS }: { timeout?: number },
      ) => {
        const reply = await ask(shell, text, timeout, shell.interrupted());
        shell.print(reply);
        if (reply.data.status !== 'done') shell.exitCode = 1;
      },
    );
}
