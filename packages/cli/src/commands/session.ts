import { resolve } from 'node:path';
import {
  cleanupProfiles,
  cloneProfile,
  deleteProfile,
  exportState,
  importFromChrome,
  importState,
  inspectProfile,
  listProfiles,
  SzkrabokError,
} from '@szkrabok/runtime/admin';
import { deleteJournal } from '@szkrabok/writes';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples, GROUPS } from '../help.ts';
import { forgetOpened } from '../last-opened.ts';
import type { Shell } from '../shell.ts';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function parseDays(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('Give a number of days, such as 30.');
  return Number(text);
}

async function list(shell: Shell): Promise<void> {
  const profiles = await listProfiles();
  const width = Math.max(...profiles.map(({ name }) => name.length));
  const lines = profiles.map(({ name, open, preset, lastUsed }) =>
    [
      name.padEnd(width),
      open ? 'open  ' : 'closed',
      `last used ${lastUsed?.slice(0, 10) ?? 'never     '}`,
      `preset ${preset}`,
    ].join('  '),
  );
  shell.print({ text: lines.join('\n'), data: { profiles } });
  if (profiles.length === 0) shell.note('There are no profiles yet. `szkrabok open work` makes one.');
}

async function inspect(shell: Shell, name: string | undefined): Promise<void> {
  shell.chooseProfile(name);
  const found = await inspectProfile(await shell.profile());
  const section = (title: string, items: string[]): string[] => [
    `${title}: ${items.length}`,
    ...items.map((item) => `  ${item}`),
  ];
  const lines = [
    `${found.name} · ${found.open ? `open (pid ${found.pid})` : 'closed'} · preset ${found.preset}`,
    `folder: ${found.folder} (${(found.bytes / 1e6).toFixed(1)} MB)`,
    `last used: ${found.lastUsed ?? 'never'}`,
    ...section(
      'cookies',
      found.cookies.map(
        ({ name, domain, path, expires }) =>
          `${domain}${path} ${name} (${expires ? `until ${expires.slice(0, 10)}` : 'session'})`,
      ),
    ),
    ...section('origins with localStorage', found.origins),
    ...section('tabs', found.tabs),
  ];
  shell.print({ text: lines.join('\n'), data: found });
}

/** An agent's tool deletes a profile too, but only the person deletes its journal. */
async function forget(shell: Shell, profile: string): Promise<void> {
  deleteJournal(profile);
  await forgetOpened(shell.env, profile);
}

async function remove(shell: Shell, profile: string): Promise<void> {
  shell.chooseProfile(profile);
  await deleteProfile(profile);
  await forget(shell, profile);
  shell.print({ text: `Deleted "${profile}".`, data: { profile, deleted: true } });
}

async function cleanup(shell: Shell, days: number): Promise<void> {
  const { deleted, open } = await cleanupProfiles({ days });
  for (const profile of deleted) await forget(shell, profile);
  const lines = [
    ...deleted.map((name) => `Deleted "${name}".`),
    ...open.map((name) => `Kept "${name}", which is open.`),
  ];
  shell.print({
    text: lines.join('\n') || `No profile has been unused for ${counted(days, 'day')}.`,
    data: { deleted, open },
  });
}

async function exportTo(shell: Shell, profile: string, path = '-'): Promise<void> {
  shell.chooseProfile(profile);
  const file = path === '-' ? undefined : resolve(path);
  const notices: string[] = [];
  const state = await exportState(profile, { ...shell.caller, file, notices });
  for (const notice of notices) shell.note(notice);
  if (notices.length > 0) shell.note('The profile keeps them, and `szkrabok session clone` copies everything.');
  if (!file) return shell.print({ text: JSON.stringify(state, null, 2), data: state });
  const [cookies, origins] = [state.cookies.length, state.origins.length];
  const text = `Wrote ${counted(cookies, 'cookie')} and ${counted(origins, 'origin')} to ${file}. Keep it as secret as a password.`;
  shell.print({ text, data: { profile, file, cookies, origins, ...(notices.length > 0 && { notices }) } });
}

interface ImportFlags {
  from?: string;
  site?: string[];
}

async function runImport(
  shell: Shell,
  profile: string,
  file: string | undefined,
  { from, site }: ImportFlags,
): ReturnType<typeof importState> {
  if (from && site && file === undefined) {
    const onAsk = (): void => shell.note('Connecting to Chrome. If it asks, click Allow.');
    return importFromChrome(profile, site, { ...shell.caller, onAsk });
  }
  if (from || site || file === undefined)
    throw new SzkrabokError('usage', 'Give either a file, or --from chrome and a --site HOST for each site to take.');
  return file === '-'
    ? importState(profile, 'Standard input', { ...shell.caller, text: await shell.readInput(file) })
    : importState(profile, file, shell.caller);
}

async function importFrom(shell: Shell, profile: string, file: string | undefined, flags: ImportFlags): Promise<void> {
  shell.chooseProfile(profile);
  const imported = await runImport(shell, profile, file, flags);
  const { cookies, origins, notices = [] } = imported;
  const text = `Imported ${counted(cookies, 'cookie')} and ${counted(origins, 'origin')} into "${profile}".`;
  shell.print({ text, data: { profile, ...imported } });
  for (const notice of notices) shell.note(notice);
}

async function clone(shell: Shell, from: string, to: string): Promise<void> {
  await cloneProfile(from, to);
  shell.print({ text: `Copied "${from}" to "${to}".`, data: { from, to } });
}

export function addSession(program: Command, shell: Shell): void {
  const session = program
    .command('session')
    .helpGroup(GROUPS.setup)
    .description('List, inspect, delete, export, import and clone profiles.')
    .helpCommand(false)
    .addHelpText(
      'after',
      examples(
        'szkrabok session list',
        'szkrabok session export work state.json',
        'szkrabok session cleanup --days 30',
      ),
    );
  const add = (name: string, description: string, args: Record<string, string> = {}): Command =>
    Object.entries(args).reduce(
      (command, each) => command.argument(...each),
      session.command(name).description(description),
    );
  add('list', 'List every profile.').action(() => list(shell));
  add('inspect', "Show what a profile holds, without its cookies' values.", {
    '[profile]': 'the profile (default: the last opened)',
  }).action((name?: string) => inspect(shell, name));
  add('delete', 'Delete a closed profile with its logins.', { '<profile>': 'the profile to delete' }).action(
    (name: string) => remove(shell, name),
  );
  add('cleanup', 'Delete closed profiles that have not been used lately.')
    .requiredOption('--days <n>', 'unused for at least this many days', parseDays)
    .action(({ days }: { days: number }) => cleanup(shell, days));
  add('export', "Write its logins as Playwright's storageState, to stdout by default.", {
    '<profile>': 'the profile to read',
    '[file]': 'the file to write, which is as secret as a password',
  }).action((name: string, file?: string) => exportTo(shell, name, file));
  add('import', 'Put logins from a file, or from your everyday Chrome, into a closed or new profile.', {
    '<profile>': 'a closed or new profile',
    '[file]': 'a storageState, cookies.txt or JSON list of cookies, or - for stdin',
  })
    .addOption(new Option('--from <browser>', 'take the logins from your running browser').choices(['chrome']))
    .option('--site <host...>', 'with --from: a site to take, with its subdomains; repeatable')
    .addHelpText(
      'after',
      examples('szkrabok session import ci state.json', 'szkrabok session import work --from chrome --site github.com'),
    )
    .action((name: string, file: string | undefined, flags: ImportFlags) => importFrom(shell, name, file, flags));
  add('clone', 'Copy a profile, open or not.', {
    '<from>': 'the profile to copy',
    '<to>': 'a name for the copy',
  }).action((from: string, to: string) => clone(shell, from, to));
}
