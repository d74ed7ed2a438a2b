import { Writable } from 'node:stream';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Backend } from '@szkrabok/keeper';
import type { Exit } from './exit.ts';
import { createServer } from './server.ts';

/** One stray line on stdout breaks the protocol, so all that the rest of the process prints goes to stderr. */
function reserveStdout(): Writable {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return new Writable({
    decodeStrings: false,
    // A failed write is reported by stdout's own error event.
    write: (line: string, encoding, done) => void write(line, encoding, () => done()),
  });
}

export async function serveStdio(driver: Backend, exit: Exit): Promise<void> {
  const server = createServer(driver, 'mcp');
  // Closing the server cancels the calls in flight, so none of them holds up the exit.
  const hangUp = (): void => void server.close();
  server.onclose = exit;
  process.stdin.once('end', hangUp).once('error', hangUp);
  process.stdout.on('error', hangUp);
  await server.connect(new StdioServerTransport(process.stdin, reserveStdout()));
  if (process.stdin.isTTY)
    console.error('szkrabok-mcp is waiting for an MCP host on stdin. See --help; Ctrl+C ends it.');
}
