import type { Protocol } from 'devtools-protocol';
import { passThrough, type Wire } from './wire.ts';

const PATIENCE_MS = 1500;
/** Far above the ids that a client counts up to. */
const OWN_ID = 2 ** 31 - 1;

/**
 * A new tab, frame or worker is paused until every client resumes it, so one stalled client would block all the others. This wire
 * resumes targets for such a client: first after a timeout, then at once until the client sends a message.
 */
export function resumeForStalledClient(browser: Wire): Wire {
  const waiting = new Map<string | undefined, NodeJS.Timeout>();
  let stalled = false;

  function forget(sessionId: string | undefined): void {
    clearTimeout(waiting.get(sessionId));
    waiting.delete(sessionId);
  }

  function resume(sessionId: string): void {
    stalled = true;
    forget(sessionId);
    browser.send({ id: OWN_ID, sessionId, method: 'Runtime.runIfWaitingForDebugger' });
  }

  const wire = passThrough(browser, (message) => {
    stalled = false;
    if (message.method === 'Runtime.runIfWaitingForDebugger') forget(message.sessionId);
    browser.send(message);
  });
  browser.onmessage = (message) => {
    if (message.id === OWN_ID) return;
    const { sessionId, waitingForDebugger } = (message.params ?? {}) as Protocol.Target.AttachedToTargetEvent;
    if (message.method === 'Target.detachedFromTarget') forget(sessionId);
    if (message.method === 'Target.attachedToTarget' && waitingForDebugger)
      waiting.set(sessionId, setTimeout(resume, stalled ? 0 : PATIENCE_MS, sessionId).unref());
    wire.onmessage?.(message);
  };
  return wire;
}
