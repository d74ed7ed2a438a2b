import { listProfiles, profilePaths, SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

export function addEndpoint(program: Command, shell: Shell): void {
  program
    .command('endpoint')
    .helpGroup(GROUPS.browser)
    .description("Print an open profile's CDP endpoint.")
    .argument('[profile]', 'the profile (default: the last opened)')
    .option('--socket', 'print the path of its /browser socket instead')
    .addHelpText('after', examples('SZKRABOK_CDP_ENDPOINT=$(szkrabok endpoint work) npx playwright test'))
    .action(async (name: string | undefined, flags: { socket?: boolean }) => {
      shell.chooseProfile(name);
      const profile = await shell.profile();
      const { socket } = profilePaths(profile);
      const { cdpEndpoint } = (await listProfiles()).find((each) => each.name === profile) ?? {};
      if (!cdpEndpoint) {
        throw new SzkrabokError('unreachable', `Profile "${profile}" is not open. Run \`szkrabok launch ${profile}\`.`);
      }
      shell.print({
        text: flags.socket ? socket : cdpEndpoint,
        data: { profile, cdpEndpoint, ...(flags.socket && { socket }) },
      });
    });
}
