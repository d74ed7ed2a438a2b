import { lstatSync, mkdirSync, readlinkSync, statSync, symlinkSync, unlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

const SOURCE = fileURLToPath(new URL('../skills/szkrabok', import.meta.url));

function linkIn(folder = join(homedir(), '.claude', 'skills')): string {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new SzkrabokError('usage', `${folder} is a file. Name the folder that holds the skills.`);
  return resolve(folder, 'szkrabok');
}

/** A link to another copy of this package, even one that is gone, counts as ours. */
function whatIsAt(link: string): 'nothing' | 'this' | 'other copy' | 'foreign' {
  const stats = lstatSync(link, { throwIfNoEntry: false });
  if (!stats) return 'nothing';
  if (!stats.isSymbolicLink()) return 'foreign';
  const target = resolve(link, '..', readlinkSync(link));
  if (target === SOURCE) return 'this';
  return target.endsWith(join('node_modules', 'szkrabok', 'skills', 'szkrabok')) ? 'other copy' : 'foreign';
}

function inspect(link: string): ReturnType<typeof whatIsAt> {
  const found = whatIsAt(link);
  if (found !== 'foreign') return found;
  throw new SzkrabokError(
    'bad_state',
    `${link} was not put there by this szkrabok, and was left as it is. Move it away, or name another folder.`,
  );
}

export function addSkill(program: Command, shell: Shell): void {
  const folderHelp = 'the folder of skills (default: ~/.claude/skills)';
  program
    .command('install-skill')
    .helpGroup(GROUPS.setup)
    .description('Link the SKILL.md that teaches coding agents these commands.')
    .argument('[folder]', folderHelp)
    .addHelpText('after', examples('szkrabok install-skill', 'szkrabok install-skill .agents/skills'))
    .action((folder?: string) => {
      const path = linkIn(folder);
      const found = inspect(path);
      const changed = found !== 'this';
      if (found === 'other copy') unlinkSync(path);
      if (changed) {
        mkdirSync(resolve(path, '..'), { recursive: true });
        // A junction is the kind of link that Windows allows without privileges.
        symlinkSync(SOURCE, path, 'junction');
      }
      shell.print({
        text: `${changed ? 'Linked' : 'Already linked:'} ${path}`,
        data: { path, target: SOURCE, changed },
      });
    });
  program
    .command('uninstall-skill')
    .helpGroup(GROUPS.setup)
    .description('Remove that link.')
    .argument('[folder]', folderHelp)
    .addHelpText('after', examples('szkrabok uninstall-skill'))
    .action((folder?: string) => {
      const path = linkIn(folder);
      const changed = inspect(path) !== 'nothing';
      if (changed) unlinkSync(path);
      shell.print({ text: changed ? `Removed ${path}` : `There is nothing at ${path}`, data: { path, changed } });
    });
}
