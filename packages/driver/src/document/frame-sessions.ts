/** CDP sessions for the frames that run in another process than their parent, which the tab's own session does not reach. */
import type { CDPSession, Frame, Page } from 'playwright-core';
import { ignoreBecause, logFailure } from '../base/errors.ts';

/** False for the main frame, and for the browser's own frames, such as its PDF viewer and error pages. */
export const isSiteIframe = (frame: Frame): boolean => !!frame.parentFrame() && !frame.url().startsWith('chrome');

/** Opens a session for the frame, and keeps it in `sessions` until it closes. Undefined if the frame has one or needs none. */
export async function addSession(sessions: Map<Frame, CDPSession>, frame: Frame): Promise<CDPSession | undefined> {
  if (sessions.has(frame)) return undefined;
  const opening = frame.page().context().newCDPSession(frame);
  const cdp = await opening.catch(ignoreBecause("a frame in its parent's process has no session of its own"));
  if (!cdp) return undefined;
  // Another call may have opened one meanwhile.
  if (sessions.has(frame)) return void cdp.detach().catch(logFailure);
  sessions.set(frame, cdp);
  cdp.on('close', () => sessions.get(frame) === cdp && sessions.delete(frame));
  return cdp;
}

/** Calls `setUp` with a new session for each of a page's out-of-process iframes, present and future. */
export class FrameSessions {
  readonly sessions = new Map<Frame, CDPSession>();
  /** Settles when the frames that were there at the start have been set up. */
  readonly ready: Promise<unknown>;
  private stopped = false;

  constructor(
    private readonly page: Page,
    private readonly setUp: (cdp: CDPSession, frame: Frame) => Promise<unknown>,
  ) {
    page.on('framenavigated', this.attach);
    this.ready = Promise.all(page.frames().map(this.attach));
  }

  private readonly attach = async (frame: Frame): Promise<void> => {
    const cdp = isSiteIframe(frame) && (await addSession(this.sessions, frame));
    if (cdp) await (this.stopped ? cdp.detach() : this.setUp(cdp, frame)).catch(logFailure);
  };

  /** Ends the sessions, and with them whatever they have set. */
  stop(): void {
    this.stopped = true;
    this.page.off('framenavigated', this.attach);
    for (const cdp of this.sessions.values()) cdp.detach().catch(logFailure);
  }
}
