#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { createDriver, extensions, operations } from '@szkrabok/operations';
import { exitAfter } from './exit.ts';
import { parseFlags } from './flags.ts';
import { serveStdio } from './stdio.ts';
import { selectOperations } from './selection.ts';

const { tools, config, profile, remote, http, idleTimeout } = parseFlags(operations);
const driver = createDriver({ ...selectOperations(operations, tools), extensions, config, profile, remote });

if (http === undefined) {
  await serveStdio(driver, exitAfter(driver));
} else {
  const { serveHttp } = await import('./http/serve.ts');
  await serveHttp(driver, { port: http, idleMs: idleTimeout * 1000 }, exitAfter(driver));
}

// Loading Playwright would grow V8's young generation to 32 MB, which a server that mostly waits has no use for.
setFlagsFromString('--semi-space-growth-factor=1');
