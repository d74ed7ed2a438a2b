import { join } from 'node:path';
import type { LiveClient } from '@szkrabok/repl/live';
import { dataFolder } from '@szkrabok/runtime/admin';
import { Option, type Command } from 'commander';
import { divert } from '../derived/divert.ts';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

async function attachClient(shell: Shell): Promise<LiveClient> {
  const [{ LiveClient }, { client, browser }] = await Promise.all([import('@szkrabok/repl/live'), shell.attach()]);
  return new LiveClient(client, {
    ...shell.caller,
    profile: browser.profile,
    shell: true,
    onProgress: (text) => shell.note(text),
    reopen: () => shell.open(),
  });
}

export function addRepl(program: Command, shell: Shell): void {
  program
    .command('repl')
    .helpGroup(GROUPS.live)
    .description("Type JavaScript into the page, with completion and the page's console.")
    .addHelpText('after', examples('szkrabok repl', 'szkrabok repl --tab localhost', 'szkrabok repl < steps.js'))
    .action(async () => {
      const live = await attachClient(shell);
      const { Repl } = await import('@szkrabok/repl/live');
      const historyFile = join(dataFolder(), 'repl-history');
      const repl = new Repl(live, { historyFile, json: shell.options.json, signal: shell.interrupted() });
      if (!(await repl.run())) shell.exitCode = 1;
    });
}

export function addInjectWatch(program: Command, shell: Shell): void {
  divert(program, 'inject', new Option('--watch', 'inject again on each save and reload'), async ({ ref }) => {
    const live = await attachClient(shell);
    const { startWatching } = await import('@szkrabok/repl/live');
    const reporter = {
      result: shell.print.bind(shell),
      note: shell.note.bind(shell),
      failure: shell.fail.bind(shell),
    };
    const loop = await startWatching(String(ref), live, reporter, shell.interrupted());
    await shell.untilInterrupted();
    await loop.stop();
    // Failures were already printed, and Ctrl-C is the normal way to end a watch.
    shell.exitCode = 0;
  });
}
