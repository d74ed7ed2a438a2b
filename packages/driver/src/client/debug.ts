import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { dataFolder } from '@szkrabok/runtime/admin';
import { withDebugLog } from '../base/debug-log.ts';
import { explainError } from '../base/errors.ts';
import type { Call } from './call.ts';

/** Writes to the log that SZKRABOK_DEBUG asks for: its value is a file, or 1 for debug.log in the data folder and stderr. */
function writerFor({ env, cwd, client, options }: Call): ((text: string) => void) | undefined {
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

/**
 * Runs a call, with a log if its caller wants one. The values of its arguments stay out of the log: one may be a password
 * that the masker has not met yet.
 */
export async function logged<Value>(
  call: Call,
  name: string,
  args: object,
  work: () => Promise<Value>,
): Promise<Value> {
  const write = writerFor(call);
  if (!write) return work();
  const end = (how: string): void => write(`${name} ${how} after ${Math.round(performance.now() - call.began)} ms`);
  write(`${name}(${Object.keys(args).join(', ')})`);
  try {
    const value = await withDebugLog(write, work);
    end('answered');
    return value;
  } catch (error) {
    end(`failed with ${explainError(error).code}`);
    throw error;
  }
}
