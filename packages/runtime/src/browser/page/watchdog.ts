export interface Cleanup {
  /** A folder to remove. */
  folder?: string;
  /** A Selenium Grid browser to release, by its WebDriver URL. */
  gridBrowser?: { url: string; headers: Record<string, string> };
}

/** A browser whose owner was killed goes on writing its files for a moment. */
const SWEEPS_MS = [0, 1000, 2000, 5000];

/** The main function of the watchdog process. Its stdin ends when its parent exits. */
export async function watch(): Promise<void> {
  const { folder, gridBrowser }: Cleanup = JSON.parse((await process.stdin.setEncoding('utf8').toArray()).join(''));
  if (gridBrowser)
    await fetch(gridBrowser.url, {
      method: 'DELETE',
      headers: gridBrowser.headers,
      signal: AbortSignal.timeout(30_000),
    });
  if (!folder) return;
  const { rm } = process.getBuiltinModule('node:fs/promises');
  for (const pause of SWEEPS_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    // The next sweep, or the next launch, removes whatever is left.
    await rm(folder, { recursive: true, force: true }).catch(() => {});
  }
}
