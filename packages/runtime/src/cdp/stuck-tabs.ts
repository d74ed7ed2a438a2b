import type { Protocol } from 'devtools-protocol';
import { type Message, passThrough, type Wire } from './wire.ts';

const PATIENCE_MS = 2500;

/**
 * Playwright connects only once every tab has answered it, which one with a dialog or an endless loop never does.
 * This wire tells it of each tab only when that tab answers, and reports those that did not answer in time.
 */
export function withholdStuckTabs(browser: Wire, report: (tab: Protocol.Target.TargetInfo) => void): Wire {
  const wire = passThrough(browser);
  const withheld = new Map<number, Message & { params: Protocol.Target.AttachedToTargetEvent }>();
  // Playwright assumes that all existing tabs are announced before a reply, so replies are held until the tabs answer.
  let replies: Message[] = [];
  let patient = true;
  let timer: NodeJS.Timeout | undefined;
  let probeId = -1_000_000;

  function releaseReplies(): void {
    const waiting = replies;
    replies = [];
    for (const reply of waiting) wire.onmessage?.(reply);
  }

  function giveUp(): void {
    patient = false;
    for (const { params } of withheld.values()) report(params.targetInfo);
    releaseReplies();
  }

  browser.onmessage = (message) => {
    const params = message.params as Protocol.Target.AttachedToTargetEvent;
    if (
      message.method === 'Target.attachedToTarget' &&
      !message.sessionId &&
      params.targetInfo.type === 'page' &&
      !params.waitingForDebugger
    ) {
      withheld.set(--probeId, { ...message, params });
      browser.send({ id: probeId, sessionId: params.sessionId, method: 'Page.getFrameTree' });
      timer ??= setTimeout(giveUp, PATIENCE_MS).unref();
      return;
    }
    if (message.method === 'Target.detachedFromTarget') {
      for (const [id, tab] of withheld) if (tab.params.sessionId === params.sessionId) withheld.delete(id);
    }
    const answered = withheld.get(message.id ?? 0);
    if (answered) {
      withheld.delete(message.id ?? 0);
      wire.onmessage?.(answered);
    } else if (patient && withheld.size > 0 && message.id !== undefined && !message.sessionId) replies.push(message);
    else wire.onmessage?.(message);
    if (withheld.size === 0) releaseReplies();
  };
  return wire;
}
