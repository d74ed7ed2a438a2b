import { quote, shorten, SzkrabokError, type Tab } from '@szkrabok/driver';
import * as z from 'zod';
import type { Acted } from '../run/browsing.ts';
import { fitsPath, isRequest, pathOf, requestOf, saysSo } from './patterns.ts';
import { plainTextOf } from './reading.ts';
import { defineVerb, optional } from './verb.ts';

const success = z.strictObject({
  sends: optional(z.union([z.string().transform((one) => [one]), z.array(z.string())])),
  at: optional(z.string()),
  says: optional(z.string()),
});

/** How the page differs from a success, if it does. */
async function differenceIn(
  tab: Tab,
  acted: Acted,
  { sends, at, says }: z.output<typeof success>,
): Promise<string | undefined> {
  const origin = URL.parse(tab.page.url())?.origin;
  const sent = acted.writes.map((write) => requestOf(write, origin));
  const isSent = (pattern: string): boolean => acted.writes.some((write) => isRequest(pattern, write));
  if (sends && !sends.some(isSent)) return `it sent ${sent.join(', ') || 'nothing'}, and not ${sends.join(' or ')}`;
  const now = async (): Promise<string | undefined> => {
    const path = pathOf(tab.page.url(), origin);
    if (at !== undefined && !fitsPath(at, path)) return `it led to ${shorten(path, 100)}, and not to ${at}`;
    if (says === undefined || saysSo(says, acted.says ?? '')) return undefined;
    if (saysSo(says, await plainTextOf(tab, await tab.shared.world()))) return undefined;
    return `the page ${acted.says ? `says ${quote(acted.says)}, and not` : 'does not say'} ${quote(says)}`;
  };
  let difference: string | undefined;
  await tab.until(tab.budgets.working, async () => (difference = await now()) === undefined, 100);
  return difference;
}

export const expect = defineVerb({
  usage: 'expect({sends: "POST /path", at: "/path", says: "words"})',
  input: [success],
  async run({ browsing }, wanted) {
    const { acted } = browsing;
    const difference = await browsing.glance((tab) => differenceIn(tab, acted, wanted));
    if (difference) {
      const doubt = acted.doubt ? ` (${acted.doubt})` : '';
      throw new SzkrabokError('refused', `The site did not answer as it does to a success: ${difference}${doubt}.`);
    }
    if ((wanted.at ?? wanted.says) !== undefined) browsing.confirm();
  },
});
