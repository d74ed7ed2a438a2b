import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { projectFolder, readGuardedKeys, setTrusted, SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

/** Trusts a folder, and returns the keys of its config that now apply. */
export async function trustFolder({ env }: Shell, folder: string): Promise<string[]> {
  const isOwnConfig = projectFolder(folder) === folder;
  const keys = isOwnConfig ? readGuardedKeys({ cwd: folder, env: { ...env, SZKRABOK_CONFIG: undefined } }) : [];
  await setTrusted(folder, true, env);
  return keys;
}

export const describeTrust = (folder: string, keys: string[]): string =>
  `Trusted ${folder}${keys.length > 0 ? `, so these keys of its config apply: ${keys.join(', ')}` : ''}`;

export function addTrust(program: Command, shell: Shell): void {
  program
    .command('trust')
    .helpGroup(GROUPS.setup)
    .summary("Let a project's config run programs, use secrets and loosen the policy.")
    .description(
      "Let a project's config run programs, reach secrets and proxies, and loosen the policy. Read the config first. The folders inside the project are not trusted with it.",
    )
    .argument('[folder]', 'the folder that has the config (default: the nearest, or else this one)')
    .option('--remove', 'stop trusting it')
    .addHelpText('after', examples('szkrabok trust', 'szkrabok trust ../shop --remove'))
    .action(async (given: string | undefined, { remove }: { remove?: boolean }) => {
      const folder = given === undefined ? (projectFolder(shell.cwd) ?? shell.cwd) : resolve(shell.cwd, given);
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
        throw new SzkrabokError('usage', `${folder} is not a folder. Name the folder that has the config.`);
      if (remove) {
        await setTrusted(folder, false, shell.env);
        return shell.print({ text: `${folder} is not trusted now.`, data: { folder, trusted: false } });
      }
      const keys = await trustFolder(shell, folder);
      shell.print({ text: describeTrust(folder, keys), data: { folder, trusted: true, keys } });
    });
}
