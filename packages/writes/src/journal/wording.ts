import type { Entry } from './entry.ts';

const ALLOWED = {
  policy: 'allowed by the policy',
  harmless: 'listed as harmless',
  person: 'allowed by you',
  run: 'allowed by you for the whole run',
};

export const authorOf = ({ who, job }: Entry): string => (job ? `${who}, job ${job}` : who);

/** Such as `allowed by you, HTTP 302, confirmed`, or why it was not sent. */
export function outcomeOf({ outcome, by, reason, status, verdict }: Entry): string {
  if (outcome === 'held') return 'no answer from you';
  if (outcome === 'sent')
    return [by && ALLOWED[by], status && `HTTP ${status}`, reason, verdict].filter(Boolean).join(', ');
  if (by === 'person') return `denied by you${reason ? `: ${reason}` : ''}`;
  return reason ?? 'stopped by the policy';
}
