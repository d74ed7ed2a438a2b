import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { RemoteDriver } from '@szkrabok/keeper';
import { operations } from '@szkrabok/operations';
import { exitAfter } from './exit.ts';
import type { Flags } from './flags.ts';
import { serveStdio } from './stdio.ts';

export async function main(): Promise<void> {
  // Most hosts pass no flags, and need not wait for the parser to load.
  const flags: Flags =
    process.argv.length > 2 ? (await import('./flags.ts')).parseFlags(operations) : { idleTimeout: 0 };
  const { http, idleTimeout, ...options } = flags;
  const config = options.config || process.env.SZKRABOK_CONFIG;
  // Resolve the path now, because calls may run in a client's root instead of this folder.
  if (config && existsSync(config)) options.config = resolve(config);
  const driver = new RemoteDriver(options);
  if (http === undefined) return serveStdio(driver, exitAfter(driver));
  const { serveHttp } = await import('./http/serve.ts');
  await serveHttp(driver, { port: http, idleMs: idleTimeout * 1000 }, exitAfter(driver));
}
