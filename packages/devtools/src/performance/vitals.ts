import { maskAddresses, plain, type Result, shorten, type Tab } from '@szkrabok/driver';
import { writeMs } from '../debug/units.ts';
import type { Vital, Vitals } from '../page/vitals.ts';
import vitalsSource from '../page/vitals.ts?script';

/** The phases are listed only for a figure that is not rated good. */
function writePhases({ rating, phases = {} }: Vital): string {
  const parts = Object.entries(phases).flatMap(([name, ms]) => (ms >= 1 ? `${name} ${writeMs(ms)}` : []));
  return rating === 'good' || parts.length === 0 ? '' : ` (${parts.join(', ')})`;
}

function writeMove({ down = 0, right = 0 }: NonNullable<Vitals['CLS']>): string {
  const [distance, way] =
    Math.abs(down) >= Math.abs(right) ? [down, down > 0 ? 'down' : 'up'] : [right, right > 0 ? 'right' : 'left'];
  return `moved ${Math.round(Math.abs(distance))}px ${way}`;
}

export async function reportVitals(tab: Tab): Promise<Result> {
  const world = await tab.shared.world();
  const { LCP, CLS, INP, TTFB, wasHidden } = await world.run<Vitals>(vitalsSource, 'readVitals');
  const name = async (id: number | undefined): Promise<string | undefined> =>
    id === undefined ? undefined : tab.label({ world, id });
  const [largest, moved, before, used] = await Promise.all(
    [LCP?.element, CLS?.element, CLS?.after, INP?.element].map(name),
  );
  const gone = 'an element that has gone';
  const missing = wasHidden
    ? 'not measured, because the tab was not in front. Show it and reload'
    : 'nothing is painted yet';
  const image = LCP?.url && !LCP.url.startsWith('data:') ? ` ${plain(shorten(maskAddresses(LCP.url), 150))}` : '';
  const figure = ({ value, rating }: Vital): string => `${writeMs(value)} ${rating}`;
  const shift =
    CLS?.at === undefined
      ? ''
      : `: ${moved ?? gone} ${writeMove(CLS)} at ${writeMs(CLS.at)}${before ? `, below ${before}` : ''}`;
  const lines = [
    LCP ? `LCP ${figure(LCP)}: ${largest ?? gone}${image}${writePhases(LCP)}` : `LCP: ${missing}`,
    CLS ? `CLS ${Number(CLS.value.toFixed(3))} ${CLS.rating}${shift}` : `CLS: ${missing}`,
    INP
      ? `INP ${figure(INP)}: ${INP.interaction ?? 'input'} on ${used ?? gone}${writePhases(INP)}`
      : 'INP: no interaction yet',
    TTFB ? `TTFB ${figure(TTFB)}${writePhases(TTFB)}` : 'TTFB: the page is still loading',
    ...(INP && INP.rating !== 'good' ? ['To find the slow code: start, do it again, then stop.'] : []),
  ];
  const data = (vital: Vital | undefined, element?: string): object | undefined =>
    vital && { value: vital.value, rating: vital.rating, phases: vital.phases, element };
  return {
    text: lines.join('\n'),
    data: { LCP: data(LCP, largest), CLS: data(CLS, moved), INP: data(INP, used), TTFB: data(TTFB) },
  };
}
