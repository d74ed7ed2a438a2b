/** Gives an action's step and its reply their verdict. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { explainError, hasCode, OperationError } from '../base/errors.ts';
import type { Call } from '../client/call.ts';
import type { Plan } from '../client/plan.ts';
import { Tab } from '../client/tab.ts';
import type { Result } from '../lines/result.ts';
import { verdictOf } from './findings.ts';
import type { Judgement } from './verdict.ts';

export interface Judged {
  /** What the reply says first. A refusal says that in its `error`. */
  lead: string;
  error?: SzkrabokError;
  /** It is unconfirmed only because nothing at all came of it. */
  didNothing?: boolean;
  data: Record<string, unknown>;
}

interface Observed {
  /** Such as `Clicked button "Save" [e4].` */
  did: string;
  /** The tab shows that the action did something. */
  hasEffect: boolean;
  /** If not, the page is blocked, and only the writes can tell. */
  canAsk: boolean;
}

/** The error for a call whose write was not sent. */
export const deniedWrite = ({ facts: { did, denial } }: Call): SzkrabokError | undefined =>
  denial === undefined ? undefined : new SzkrabokError('write_denied', [did, denial].filter(Boolean).join(' '));

/** The site's refusal comes first, since it may be the reason that a field has lost its value. */
async function judgementOf(
  tab: Tab,
  plan: Plan,
  { did, hasEffect, canAsk }: Observed,
): Promise<Judgement & Pick<Judged, 'error'>> {
  const denied = deniedWrite(tab.call);
  if (denied) return { verdict: 'refused', error: denied };
  const judgement = await verdictOf(tab, did, hasEffect, canAsk);
  if (judgement.verdict === 'refused')
    return {
      ...judgement,
      error: new SzkrabokError('refused', `${did} But the site refused it: ${judgement.why}`.trim()),
    };
  try {
    const doubt = canAsk && (await plan.check?.());
    return doubt ? { verdict: 'unconfirmed', why: doubt } : judgement;
  } catch (error) {
    if (!hasCode(error, 'not_taken')) throw error;
    return { verdict: 'refused', error: explainError(error) };
  }
}

export async function judgeAction(tab: Tab, plan: Plan, observed: Observed): Promise<Judged> {
  const { did, canAsk } = observed;
  if (plan.passive) return { lead: did, data: { verdict: canAsk ? 'confirmed' : 'unconfirmed' } };
  const { verdict, why, asks, says, error } = await judgementOf(tab, plan, observed);
  const writes = tab.shared.traffic.writes.own.map(({ method, url, status, error }) => ({
    method,
    url,
    status,
    error,
  }));
  const isSave = plan.submits === 'save';
  if (tab.step) Object.assign(tab.step, { verdict, writes, says, isSave, landed: tab.page.url() });
  const didNothing = verdict === 'unconfirmed' && !why;
  if (tab.step && didNothing && plan.submits) tab.step.failed = true;
  const data = {
    verdict,
    ...(writes.length > 0 && { writes }),
    ...(asks && { asks }),
    ...(says && { says }),
    ...(why && { why }),
    ...(isSave && { isSave }),
  };
  if (verdict !== 'unconfirmed') return { lead: error ? '' : did, error, data };
  return { lead: why ? `${did} Unconfirmed: ${why}.`.trim() : did, didNothing, data };
}

/** A refusal is followed by what the page shows now, which has the refs for putting things right. */
export function conclude({ error, data }: Judged, reply: Result): Result {
  if (error) throw new OperationError(error.code, `${error.message}\n${reply.text}`.trim(), { ...reply.data, ...data });
  return { ...reply, data: { ...reply.data, ...data } };
}
