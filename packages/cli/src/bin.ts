#!/usr/bin/env node
import { pathToFileURL } from 'node:url';
import { EXIT_CODES } from './exit-codes.ts';
import { forward } from './warm/forward.ts';

/** A digest of the bundles, filled in by the build. */
declare const SZKRABOK_BUILD: string;

function runCommand(argv: string[]): void {
  // The reader has what it wanted, as in `szkrabok text | head`.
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
    // Sooner than closing the connection in good order would be.
    else process.exit(code);
  });
}

if (process.argv[2] === 'mcp') {
  // The MCP registry can name only a package, whose own bin is this one.
  process.argv.splice(2, 1);
  void import(new URL('szkrabok-mcp.js', pathToFileURL(__filename)).href);
} else runCommand(process.argv.slice(2));
