import { listProfiles, type ProfileSummary, SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import { forgetOpened } from '../last-opened.ts';
import { closeKeepers } from '../running-keepers.ts';
import type { Shell } from '../shell.ts';

interface Closing {
  text: string;
  data: { profile: string; closed: boolean; open: boolean; pid?: number };
}

async function close(shell: Shell, profile: string): Promise<Closing> {
  const summary = async (): Promise<ProfileSummary | undefined> =>
    (await listProfiles()).find(({ name }) => name === profile);
  const wasOpen = (await summary())?.open === true;
  const kept = (await closeKeepers(profile)) && wasOpen;
  await forgetOpened(shell.env, profile);
  const { open = false, pid } = (await summary()) ?? {};
  const data = { profile, closed: kept && !open, open, pid };
  if (open)
    return {
      data,
      text: `"${profile}" stays open: another program is using it, and it closes when the last of them goes.`,
    };
  return { data, text: kept ? `Closed "${profile}". Its logins are kept.` : `"${profile}" is not open.` };
}

export function addClose(program: Command, shell: Shell): void {
  program
    .command('close')
    .helpGroup(GROUPS.browser)
    .description('Close the browser, keeping its logins.')
    .argument('[profile]', 'the profile (default: the last opened)')
    .option('--all', 'close every open profile')
    .addHelpText('after', examples('szkrabok close', 'szkrabok close work'))
    .action(async (name: string | undefined, { all }: { all?: boolean }) => {
      shell.chooseProfile(name);
      if (!all) return shell.print(await close(shell, await shell.profile()));
      if (shell.options.profile !== undefined)
        throw new SzkrabokError('usage', `Give either --all or "${shell.options.profile}". Nothing was closed.`);
      const tried = await Promise.all((await listProfiles()).map((each) => close(shell, each.name)));
      const closings = tried.filter(({ data }) => data.closed || data.open);
      const text = closings.map((each) => each.text).join('\n') || 'No profile is open.';
      shell.print({ text, data: { profiles: closings.map((each) => each.data) } });
    });
}
