import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

/** Writes .nrepl-port for editors. Returns a function that removes it, unless a later server has overwritten it. */
function writePortFile(shell: Shell, port: number): () => void {
  const file = join(shell.cwd, '.nrepl-port');
  try {
    writeFileSync(file, String(port));
  } catch (error) {
    shell.note(`Give your editor the port by hand: ${(error as Error).message}`);
    return () => undefined;
  }
  return () => {
    if (existsSync(file) && readFileSync(file, 'utf8') === String(port)) rmSync(file);
  };
}

export function addNrepl(program: Command, shell: Shell): void {
  program
    .command('nrepl')
    .helpGroup(GROUPS.live)
    .description('Let a Clojure editor evaluate ClojureScript in a tab.')
    .option('--port <number>', 'listen here rather than on a free port', parsePort)
    .option('--allow-write', 'let epupp.fs save, rename and delete userscripts')
    .addHelpText('after', examples('szkrabok nrepl', 'szkrabok nrepl --port 1339 --tab github.com --allow-write'))
    .action(async (options: { port?: number; allowWrite?: boolean }) => {
      const { startNreplServer } = await import('@szkrabok/nrepl');
      const server = await startNreplServer({
        ...options,
        async chooseTab() {
          const { shared } = await shell.tab();
          shell.note(`Evaluating in ${shared.page.url()}`);
          return shared;
        },
        log: (text) => shell.note(text),
      });
      const { port } = server;
      const interrupted = shell.untilInterrupted();
      const removePortFile = writePortFile(shell, port);
      const url = `nrepl://127.0.0.1:${port}`;
      shell.print({ text: `nREPL server started on port ${port} on host 127.0.0.1 - ${url}`, data: { port, url } });
      await interrupted;
      removePortFile();
      await server.close();
    });
}
