import type { Protocol } from 'devtools-protocol';
import { bestEffort, type Cdp } from './client.ts';

export type AttachedTarget = Protocol.Target.TargetInfo & {
  /** The session of the page, frame or worker that it belongs to. */
  parent: string | undefined;
  /** It has run no script yet. */
  isNew: boolean;
};

/** Sends a new target its commands. They must all be sent at once: a paused worker answers none until it is resumed. */
export type Preparation = (sessionId: string, type: string, target: AttachedTarget) => Promise<unknown>[];

export const holdsDocuments = (type: string): boolean => type === 'page' || type === 'iframe';

const AUTO_ATTACH = {
  autoAttach: true,
  waitForDebuggerOnStart: true,
  flatten: true,
  filter: ['page', 'iframe', 'worker', 'shared_worker', 'service_worker'].map((type) => ({ type })),
};

/** Prepares every tab, frame and worker, whoever opens it, before it runs any script or sends any request. */
export async function prepareTargets(cdp: Cdp, preparations: Preparation[]): Promise<void> {
  let present: Promise<unknown>[] | undefined = [];
  cdp.on('Target.attachedToTarget', ({ sessionId, targetInfo, waitingForDebugger: isNew }, parent) => {
    const { type } = targetInfo;
    if (!AUTO_ATTACH.filter.some((wanted) => wanted.type === type)) return;
    // Some kinds of target lack some commands, so errors are expected.
    const prepared = Promise.allSettled([
      ...preparations.flatMap((prepare) => prepare(sessionId, type, { ...targetInfo, parent, isNew })),
      cdp.send('Target.setAutoAttach', AUTO_ATTACH, sessionId),
    ]);
    cdp.send('Runtime.runIfWaitingForDebugger', undefined, sessionId).catch(bestEffort);
    if (type === 'page') present?.push(prepared);
  });
  await cdp.send('Target.setAutoAttach', AUTO_ATTACH);
  await Promise.all(present);
  present = undefined;
}
