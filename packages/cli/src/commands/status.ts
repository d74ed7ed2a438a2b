import { listProfiles, profilePaths, type ProfileSummary } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import { clientName } from '../last-opened.ts';
import { lookAtKeeper } from '../running-keepers.ts';
import type { Shell } from '../shell.ts';
import { nreplSection } from './nrepl-status.ts';

const MAX_URL_LENGTH = 150;

/** This starts no keeper, so a browser whose keeper is not running shows no tabs. */
async function keeperSection(profile: string, shell: Shell): Promise<{ lines: string[]; data: object }> {
  const { socket } = profilePaths(profile);
  const keeper = await lookAtKeeper(profile, clientName(shell.env));
  if (!keeper) return { lines: [], data: {} };
  const { tabs } = keeper;
  const lines = tabs.map(({ number, title, url, dialog, current }) => {
    // A page chooses its title, and must not get control characters into the terminal.
    const parts = [
      title.replace(/\p{Cc}/gu, ' '),
      url.slice(0, MAX_URL_LENGTH),
      dialog && `${dialog.type} dialog open`,
    ];
    return `tab ${number}${current ? ' (current)' : ''}: ${parts.filter(Boolean).join(' · ')}`;
  });
  return { lines: [`socket: ${socket} (pid ${keeper.pid})`, ...lines], data: { socket, socketPid: keeper.pid, tabs } };
}

async function describe(
  summary: ProfileSummary,
  current: boolean,
  shell: Shell,
): Promise<{ text: string; data: object }> {
  const { name, preset, headless, cdpEndpoint, pid } = summary;
  const told = await Promise.all([keeperSection(name, shell), nreplSection(name, shell)]);
  const heading = [current ? `${name} (current)` : name, headless ? 'headless' : 'headed', `preset ${preset}`].join(
    ' · ',
  );
  const lines = [`endpoint: ${cdpEndpoint} (pid ${pid})`, ...told.flatMap((each) => each.lines)];
  return {
    text: [heading, ...(cdpEndpoint ? lines : ['starting']).map((line) => `  ${line}`)].join('\n'),
    data: Object.assign({ ...summary }, ...told.map((each) => each.data)) as object,
  };
}

export function addStatus(program: Command, shell: Shell): void {
  program
    .command('status')
    .helpGroup(GROUPS.browser)
    .description('Show which profiles are open, with their tabs. Starts nothing.')
    .argument('[profile]', 'show only this one')
    .addHelpText('after', examples('szkrabok status', 'szkrabok status --json'))
    .action(async (name: string | undefined) => {
      shell.chooseProfile(name);
      const profile = await shell.profile();
      const named = shell.options.profile !== undefined;
      const open = (await listProfiles()).filter((each) => each.open && (!named || each.name === profile));
      const described = await Promise.all(open.map((each) => describe(each, !named && each.name === profile, shell)));
      const isOpen = open.some((each) => each.name === profile);
      const lines = [...described.map(({ text }) => text), ...(isOpen ? [] : [`"${profile}" is not open.`])];
      shell.print({
        text: lines.join('\n'),
        data: { profile, open: isOpen, profiles: described.map(({ data }) => data) },
      });
    });
}
