import type { Protocol } from 'devtools-protocol';
import { passThrough, type Wire } from './wire.ts';

const PATIENCE_MS = 1500;
/** Far above the ids that a client counts up to. */
const OWN_ID = 2 ** 31 - 1;

/**
 * A new tab, frame or worker waits until every client has prepared it, so one that is suspended or busy would stop
 * them all. This wire resumes the target for a client that is late, and at once until that client speaks again.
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
