import type { RemoteDriver } from '@szkrabok/keeper';

/** A browser that will not close must not keep the server alive after its host has gone. */
const CLOSE_LIMIT_MS = 20_000;

export type Exit = (code?: number) => void;

/** Returns the function that ends the process, also on signals. It first waits for the keepers to save the logins. */
export function exitAfter(driver: RemoteDriver): Exit {
  let exiting = false;

  async function closeAndExit(code: number): Promise<void> {
    setTimeout(() => {
      console.error(`szkrabok-mcp: the browser did not close within ${CLOSE_LIMIT_MS / 1000} s.`);
      process.exit(1);
    }, CLOSE_LIMIT_MS);
    try {
      await driver.close();
      process.exit(code);
    } catch (error) {
      console.error('szkrabok-mcp: closing the browser failed:', error);
      process.exit(1);
    }
  }

  // Hosts close stdin and send a signal soon after, which must not cut the first close short.
  const exit: Exit = (code = 0) => {
    if (!exiting) void closeAndExit(code);
    exiting = true;
  };

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => exit());
  // One call's failure must not end the server.
  process.on('unhandledRejection', (reason) => console.error('szkrabok-mcp: unhandled rejection:', reason));
  process.on('uncaughtException', (error) => {
    console.error('szkrabok-mcp:', error);
    exit(1);
  });
  process.stderr.on('error', () => {
    // The host has closed the log, and there is nowhere else to say so.
  });
  return exit;
}
