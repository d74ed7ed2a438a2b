import { resolve } from 'node:path';
import { serveSocket, type Sent, type Started } from '@szkrabok/annotate';
import { type ErrorCode, SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import { seconds } from '../seconds.ts';
import type { Shell } from '../shell.ts';

const ROUND_SECONDS = 600;

/** The whole report, which the operation's text may have shortened. */
function printAnswer(shell: Shell, { text, data }: { text: string; data: Record<string, unknown> }): void {
  shell.print({ text: data.status === 'sent' ? (data as Sent).markdown : text, data });
}

async function askOnce(shell: Shell, url: string | undefined, timeout = Infinity): Promise<void> {
  const signal = shell.interrupted();
  const { noWindow, url: shown } = (await shell.call('annotate', { action: 'start', url })).data as Started;
  const giveUp = async (code: ErrorCode, message: string): Promise<never> => {
    await shell.call('annotate', { action: 'end' });
    throw new SzkrabokError(code, message);
  };
  shell.note(noWindow ?? `Mark up ${shown} in the browser, then press Send.`);

  const deadline = Date.now() + timeout * 1000;
  do {
    const round = Math.max(0, Math.min(ROUND_SECONDS, (deadline - Date.now()) / 1000));
    const answer = await shell
      .call('annotate', { action: 'wait', timeout: round, printed: true }, { signal })
      .catch((error: unknown) => {
        if (signal.aborted) return giveUp('cancelled', 'Interrupted. Unsent notes are kept.');
        throw error;
      });
    if (answer.data.status === 'sent') return printAnswer(shell, answer);
    if (answer.data.status !== 'waiting')
      throw new SzkrabokError('cancelled', 'The toolbar was closed. Unsent notes are kept.');
  } while (Date.now() < deadline);
  throw new SzkrabokError(
    'timeout',
    `Nothing was sent in ${timeout} s. The toolbar is still open: run \`szkrabok annotate wait\`.`,
  );
}

async function serve(shell: Shell, socket: string, url: string | undefined): Promise<void> {
  const path = resolve(shell.cwd, socket);
  let started = false;
  const annotate = (args: Record<string, unknown>, signal?: AbortSignal): ReturnType<Shell['call']> => {
    started ||= args.action === 'start';
    return shell.call('annotate', args, { signal });
  };
  // A parent with an IPC channel, such as the Pi extension, stops this process by a message or by exiting.
  const dismissed = new Promise((done) => process.once('disconnect', done).once('message', done));
  const stopped = Promise.race([shell.untilInterrupted(), dismissed]);
  shell.settings();
  const stop = await serveSocket(path, annotate);
  try {
    if (url) {
      const { noWindow } = (await annotate({ action: 'start', url })).data as Started;
      if (noWindow) shell.note(noWindow);
    }
    shell.print({ text: `Listening on ${path}`, data: { socket: path } });
    await stopped;
  } finally {
    await stop();
    if (started) await annotate({ action: 'end' });
  }
}

export function addAnnotate(program: Command, shell: Shell): void {
  const command = program
    .command('annotate')
    .helpGroup(GROUPS.live)
    .description('Mark up a page in the browser, and print the notes as Markdown when they are sent.')
    .argument('[url]', 'the page to open (default: the current tab)')
    .option('--socket <path>', 'serve the message protocol on this Unix socket or named pipe until interrupted')
    .option('--timeout <seconds>', 'stop waiting after this long (default: never; for wait, 50)', seconds)
    .addHelpText(
      'after',
      examples(
        'szkrabok annotate http://localhost:5173',
        'szkrabok annotate reply "Fixed. Have a look."',
        'szkrabok annotate --socket /tmp/annotate.sock',
      ),
    )
    .action((url: string | undefined, { socket, timeout }: { socket?: string; timeout?: number }) =>
      socket === undefined ? askOnce(shell, url, timeout) : serve(shell, socket, url),
    );
  const run = async (args: Record<string, unknown>): Promise<void> =>
    printAnswer(shell, await shell.call('annotate', args));

  command
    .command('start')
    .description('Open the toolbar and return.')
    .argument('[url]', 'the page to open (default: the current tab)')
    .action((url?: string) => run({ action: 'start', url }));
  command
    .command('wait')
    .description('Print the next message, waiting for it up to --timeout seconds.')
    .action(() => run({ action: 'wait', timeout: command.opts<{ timeout?: number }>().timeout }));
  command
    .command('reply')
    .description("Show text in the page's chat panel.")
    .argument('<text>', 'the text, or - for stdin')
    .action(async (text: string) => run({ action: 'reply', text: text === '-' ? await shell.readInput(text) : text }));
  command
    .command('end')
    .description('Close the toolbar. Unsent notes are kept.')
    .action(() => run({ action: 'end' }));
}
