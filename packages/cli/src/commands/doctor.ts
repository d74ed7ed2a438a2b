import { doctorChecks } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

export function addDoctor(program: Command, shell: Shell): void {
  program
    .command('doctor')
    .helpGroup(GROUPS.setup)
    .description('Check the browser and its version, display, sandbox, folders and locks, and try a launch.')
    .addHelpText('after', examples('szkrabok doctor'))
    .action(async () => {
      const checks = await doctorChecks(shell.caller);
      const lines = checks.map(
        ({ name, ok, detail, fix }) => `${ok ? 'ok  ' : 'FAIL'}  ${name}: ${detail}${fix ? `\n      ${fix}` : ''}`,
      );
      const ok = checks.every((check) => check.ok);
      shell.print({ text: lines.join('\n'), data: { ok, checks } });
      if (!ok) shell.exitCode = 1;
    });
}
