import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { environmentOf, newHome } from '../workspace.ts';
import { CALL_LIMIT_MS, Refusal, type Caller, type Exchange } from './connection.ts';
import type { CliDialect, ToolCall } from './contestant.ts';

export const shellCall = (command: string): ToolCall => ['shell', { command }];

/** A host's shell tool, with a contestant's program on PATH under its name. One call is one command line. */
export function openShell(name: string, { command: [program] }: CliDialect): Caller {
  const home = newHome();
  const bin = join(home, 'bin');
  mkdirSync(bin);
  symlinkSync(program, join(bin, name));
  const env = environmentOf(home);
  const options = { cwd: home, env: { ...env, PATH: bin + delimiter + env.PATH }, timeout: CALL_LIMIT_MS };

  function send(call: ToolCall): Promise<Exchange> {
    const started = performance.now();
    return new Promise((resolve, reject) => {
      execFile(
        'bash',
        ['--norc', '-o', 'pipefail', '-c', String(call[1].command)],
        options,
        (error, stdout, stderr) => {
          const exchange = { call, text: (stdout + stderr).trimEnd(), ms: performance.now() - started };
          if (error) reject(new Refusal(exchange));
          else resolve(exchange);
        },
      );
    });
  }

  return {
    send,
    async [Symbol.asyncDispose]() {
      await send(shellCall(`${name} close`)).catch((error) => console.error(`${name} did not close: ${error}`));
    },
  };
}
