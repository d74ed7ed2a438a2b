import { BUDGETS, ignoreBecause, logFailure, within } from '@szkrabok/driver';
import type { CDPSession, Page } from 'playwright-core';

/**
 * Runs `ask` on a new session with each of the page's processes. Enabling a CDP domain there replays its past
 * events, and costs the page nothing once the session has gone. Gives the function that ends the sessions.
 */
export async function askProcesses(page: Page, ask: (cdp: CDPSession) => Promise<unknown>): Promise<() => void> {
  const attaching = page.frames().map((frame) =>
    page
      .context()
      .newCDPSession(frame.parentFrame() ? frame : page)
      .catch(ignoreBecause("a frame in its parent's process has no session of its own")),
  );
  const asking = attaching.map((session) => session.then((cdp) => cdp && ask(cdp)).catch(logFailure));
  await within(BUDGETS.optional, Promise.all(asking));
  return () => attaching.forEach((session) => session.then((cdp) => cdp?.detach()).catch(logFailure));
}

/** All of one of the protocol's streams. */
export async function readStream(cdp: CDPSession, handle: string, mostBytes: number): Promise<Buffer | undefined> {
  const pieces: Buffer[] = [];
  try {
    for (let size = 0; size <= mostBytes; size += pieces.at(-1)?.length ?? 0) {
      const { data, base64Encoded, eof } = await cdp.send('IO.read', { handle, size: 2 ** 21 });
      pieces.push(Buffer.from(data, base64Encoded ? 'base64' : 'utf8'));
      if (eof) return Buffer.concat(pieces);
    }
    return undefined;
  } finally {
    cdp.send('IO.close', { handle }).catch(logFailure);
  }
}
