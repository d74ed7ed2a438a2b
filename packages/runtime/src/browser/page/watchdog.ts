export interface Cleanup {
  /** A folder to remove. */
  folder?: string;
  /** A WebDriver session to end. */
  session?: { url: string; headers: Record<string, string> };
}

/** A browser whose owner was killed goes on writing its files for a moment. */
const SWEEPS_MS = [0, 1000, 2000, 5000];

/** The program of the watchdog's own Node process. Its input ends when its parent does. */
export async function watch(): Promise<void> {
  const { folder, session }: Cleanup = JSON.parse((await process.stdin.setEncoding('utf8').toArray()).join(''));
  if (session)
    await fetch(session.url, { method: 'DELETE', headers: session.headers, signal: AbortSignal.timeout(30_000) });
  if (!folder) return;
  const { rm } = process.getBuiltinModule('node:fs/promises');
  for (const pause of SWEEPS_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    // The next sweep, or the next launch, takes what this one could not.
    await rm(folder, { recursive: true, force: true }).catch(() => {});
  }
}
