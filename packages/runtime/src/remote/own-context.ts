import type { Protocol } from 'devtools-protocol';
import { type Message, passThrough, type Wire } from '../cdp/wire.ts';

/** The browser-level commands that mean the default context unless they name another. */
const IN_DEFAULT_CONTEXT =
  /^(Target\.createTarget|Storage\.(get|set|clear)Cookies|Browser\.(setDownloadBehavior|cancelDownload|(set|grant|reset)Permissions?))$/;

interface Fields {
  sessionId?: string;
  browserContextId?: string;
  targetInfo?: Protocol.Target.TargetInfo;
  targetInfos?: Protocol.Target.TargetInfo[];
}

/** Presents one context of a shared browser as its default context, and hides the tabs of other contexts. */
export function confineToContext(browser: Wire, browserContextId: string): Wire {
  const ours = new Set([browserContextId]);
  const browserSessions = new Set<string | undefined>([undefined]);
  const isOurs = ({ type, browserContextId: id }: Protocol.Target.TargetInfo): boolean =>
    type === 'browser' || ours.has(id ?? '');
  const wire = passThrough(browser, (message) => {
    const confined = browserSessions.has(message.sessionId) && IN_DEFAULT_CONTEXT.test(message.method ?? '');
    const params = message.params as Fields | undefined;
    browser.send(
      confined
        ? { ...message, params: { ...params, browserContextId: params?.browserContextId ?? browserContextId } }
        : message,
    );
  });
  let ownId = 0;
  browser.onmessage = (message: Message) => {
    const result = message.result as Fields | undefined;
    if (result?.browserContextId) ours.add(result.browserContextId);
    if (result?.targetInfos) result.targetInfos = result.targetInfos.filter(isOurs);
    const { targetInfo, sessionId } = (message.params ?? {}) as Fields;
    if (targetInfo?.type === 'browser') browserSessions.add(sessionId);
    if (!targetInfo || isOurs(targetInfo) || !browserSessions.has(message.sessionId)) return wire.onmessage?.(message);
    // Detach from another context's new target, which would otherwise stay paused for this connection.
    if (sessionId)
      browser.send({
        id: --ownId,
        sessionId: message.sessionId,
        method: 'Target.detachFromTarget',
        params: { sessionId },
      });
  };
  return wire;
}
