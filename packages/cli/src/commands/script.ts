import { resolve } from 'node:path';
import type { Userscript, UserscriptStore } from '@szkrabok/userscripts';
import { profilePaths } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

async function openStore(shell: Shell): Promise<UserscriptStore> {
  const { UserscriptStore } = await import('@szkrabok/userscripts');
  return new UserscriptStore(profilePaths(await shell.profile()).folder);
}

function summary(script: Userscript): Record<string, unknown> {
  const { name, file, language, enabled, description, patterns, excluded, runAt, libraries, warnings, problem } =
    script;
  return {
    name,
    title: script.title?.text,
    file,
    language,
    enabled,
    description,
    match: patterns,
    exclude: excluded,
    runAt,
    libraries,
    warnings,
    problem,
  };
}

function describe({ name, enabled, patterns, excluded, runAt, description, warnings, problem }: Userscript): string {
  const except = excluded.length > 0 ? ` except ${excluded.join(' ')}` : '';
  const when = patterns.length > 0 ? `${runAt} on ${patterns.join(' ')}${except}` : 'runs only when asked';
  const heading = [name, enabled ? 'enabled' : 'disabled', problem ? 'broken' : when].join(' · ');
  return [heading, description, problem, ...warnings].filter(Boolean).join('\n  ');
}

export function addScript(program: Command, shell: Shell): void {
  const report = (verb: string, script: Userscript): void =>
    shell.print({ text: `${verb} ${script.name}`, data: summary(script) });
  const command = program
    .command('script')
    .helpGroup(GROUPS.live)
    .description("Manage the profile's userscripts, which run by themselves on matching pages.")
    .addHelpText(
      'after',
      examples('szkrabok script add dark-mode.user.js', 'szkrabok script list', 'szkrabok script run dark-mode'),
    );
  const named = (name: string, description: string): Command =>
    command
      .command(name)
      .description(description)
      .argument('<name>', 'as `script list` shows it; the extension may be left out');

  command
    .command('list')
    .description('List them, with where they run and what is wrong with them.')
    .action(async () => {
      const store = await openStore(shell);
      const scripts = store.list();
      const text = scripts.map(describe).join('\n') || 'No userscripts. Add one with: szkrabok script add FILE';
      shell.print({ text, data: { folder: store.folder, scripts: scripts.map(summary) } });
      if (!shell.options.json) shell.note(`Folder: ${store.folder}`);
    });

  command
    .command('add')
    .description('Copy a .cljs or .js file into the profile.')
    .argument('<file>', 'the userscript to copy into the profile')
    .option('--force', 'replace a script of the same name')
    .action(async (file: string, { force }: { force?: boolean }) => {
      const { script, change } = (await openStore(shell)).add(resolve(shell.cwd, file), { force });
      const verb = { added: 'Added', replaced: 'Replaced', unchanged: 'Already has' }[change];
      shell.print({ text: `${verb} ${describe(script)}`, data: { ...summary(script), change } });
    });

  named('show', 'Print its source.').action(async (name: string) => {
    const script = (await openStore(shell)).get(name);
    if (script.problem) shell.note(`${script.file}: ${script.problem}`);
    shell.print({ text: script.source.replace(/\n$/, ''), data: { ...summary(script), source: script.source } });
  });

  named('rm', 'Delete it.').action(async (name: string) => report('Deleted', (await openStore(shell)).remove(name)));

  named('enable', 'Let it run on matching pages.').action(async (name: string) =>
    report('Enabled', (await openStore(shell)).setEnabled(name, true)),
  );

  named('disable', 'Keep it, but stop it from running by itself.').action(async (name: string) =>
    report('Disabled', (await openStore(shell)).setEnabled(name, false)),
  );

  named('run', 'Run it in the current tab now, matching or not.').action(async (name: string) => {
    const script = (await openStore(shell)).get(name);
    const { runUserscript } = await import('@szkrabok/nrepl');
    const tab = await shell.tab();
    await runUserscript(tab.shared, script, shell.interrupted());
    shell.print({ text: `Ran ${script.name} in ${tab.page.url()}`, data: { ...summary(script), url: tab.page.url() } });
  });
}
