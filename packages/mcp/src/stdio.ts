import { Writable } from 'node:stream';
import { serveStdio as serveEitherEra, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { Backend } from '@szkrabok/keeper';
import type { Exit } from './exit.ts';
import { type CallTool, createServer, logError } from './server.ts';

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

/** The host that started this process is one client, in every revision. */
export function serveStdio(driver: Backend, exit: Exit): void {
  const transport = new StdioServerTransport(process.stdin, reserveStdout());
  const call: CallTool = (...args) => driver.client('mcp').call(...args);
  serveEitherEra(({ era }) => createServer(driver, { era, call }), { transport });
  // The SDK's own handler cancels the calls in flight, so none of them holds up the exit.
  const { onclose } = transport;
  transport.onclose = () => {
    onclose?.();
    exit();
  };
  transport.onerror = logError;
  process.stdout.on('error', () => void transport.close());
  if (process.stdin.isTTY)
    console.error('szkrabok-mcp is waiting for an MCP host on stdin. See --help; Ctrl+C ends it.');
}
