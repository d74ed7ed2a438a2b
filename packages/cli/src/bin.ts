#!/usr/bin/env node
import { pathToFileURL } from 'node:url';
import { EXIT_CODES } from './exit-codes.ts';
import { forward } from './warm/forward.ts';

/** A digest of the bundles, filled in by the build. */
declare const SZKRABOK_BUILD: string;

function runCommand(argv: string[]): void {
  // EPIPE means that the reader closed the pipe early, as in `szkrabok text | head`.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });

  try {
    process.cwd();
  } catch {
    process.stderr.write('szkrabok: The working folder has been deleted. Change to another.\n');
    process.exit(EXIT_CODES.bad_state);
  }

  void forward(SZKRABOK_BUILD, argv).then(async (code) => {
    if (code === undefined) await (await import('./main.ts')).main(argv);
    // Exiting at once is faster than waiting for the connection to close.
    else process.exit(code);
  });
}

if (process.argv[2] === 'mcp') {
  // The MCP registry can only run a package's main bin, so this bin also starts the server.
  process.argv.splice(2, 1);
  void import(new URL('szkrabok-mcp.js', pathToFileURL(__filename)).href);
} else runCommand(process.argv.slice(2));
