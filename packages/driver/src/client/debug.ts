import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { dataFolder } from '@szkrabok/runtime/admin';
import type { Notices } from '../base/notices.ts';
import type { Masker } from '../guards/masker.ts';

interface LoggedCall {
  env: NodeJS.ProcessEnv;
  cwd: string;
  client: { name: string; notices: Notices; driver: { masker: Masker } };
  options: { onOutput?: (text: string) => void };
}

/** Writes to the log that SZKRABOK_DEBUG asks for: its value is a file, or 1 for debug.log in the data folder and stderr. */
export function debugLogFor({ env, cwd, client, options }: LoggedCall): ((text: string) => void) | undefined {
  const setting = env.SZKRABOK_DEBUG;
  if (!setting || /^(0|false)$/i.test(setting)) return undefined;
  const usual = /^(1|true)$/i.test(setting);
  const file = usual ? join(dataFolder(), 'debug.log') : resolve(cwd, setting);
  const { onOutput = (line: string) => process.stderr.write(line) } = options;
  return (text) => {
    const line = `${new Date().toISOString()} ${client.name}: ${client.driver.masker.text(text).split('\n', 1)}\n`;
    if (usual) onOutput(line);
    try {
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, line, { mode: 0o600 });
    } catch (error) {
      // The action has happened, and must not be reported as failed for the sake of its log.
      client.notices.add(`SZKRABOK_DEBUG names a file that cannot be written: ${String(error)}`, { minor: true });
    }
  };
}
