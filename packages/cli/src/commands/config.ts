import { explainSettings, readSettings } from '@szkrabok/runtime/admin';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

export function addConfig(program: Command, shell: Shell): void {
  program
    .command('config')
    .helpGroup(GROUPS.setup)
    .description('Show each setting and where it came from.')
    .addHelpText('after', examples('szkrabok config', 'szkrabok config --config ci.toml --json'))
    .action(() => {
      const { files } = readSettings(shell.caller);
      const values = explainSettings(shell.caller);
      const read = files.length > 0 ? files.map((file) => `# Read ${file}`) : ['# No config file was found.'];
      const lines = values.map(({ key, value, source }) => `${key} = ${JSON.stringify(value)}  # ${source}`);
      shell.print({ text: [...read, ...lines].join('\n'), data: { files, values } });
      // An untrusted config is printed first, so that it can be reviewed. This call then throws, as in any command.
      shell.settings();
    });
}
