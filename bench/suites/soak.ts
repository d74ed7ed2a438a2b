import { connect } from '../contestants/connection.ts';
import { szkrabok } from '../contestants/szkrabok.ts';
import { residentMb } from '../measure/processes.ts';
import type { Run } from './suite.ts';

const ACTIONS_PER_PAGE = 10;
const QUARTERS = ['1st quarter', '2nd quarter', '3rd quarter', '4th quarter'];

// The heap grows to its working size during the first quarter, so the last is set against the second.
const TREND = { subject: '4th quarter', against: '2nd quarter' };

/** One szkrabok server through 2,000 actions and 200 navigations, with its memory read after each page. */
export async function soak({ site, samples, quick }: Run): Promise<void> {
  const navigations = quick ? 8 : 200;
  const title = `${(navigations * ACTIONS_PER_PAGE).toLocaleString('en-US')} actions, ${navigations} navigations`;
  await using server = await connect(szkrabok);
  for (let visit = 0; visit < navigations; visit++) {
    const quarter = String(QUARTERS[Math.floor((visit * QUARTERS.length) / navigations)]);
    const [path, target] = visit % 2 ? ['/shop', 'button "Add to cart"'] : ['/login', 'button "Show hint"'];
    const { text } = await server.send(server.says.open(site.url(`${path}?visit=${visit}`)));
    for (let action = 0; action < ACTIONS_PER_PAGE; action++) {
      const { ms } = await server.send(server.says.click(server.ref(text, target)));
      samples.record({ label: `${title}: click on ${path.slice(1)}, ms`, ...TREND }, quarter, ms);
    }
    samples.record({ label: `${title}: server memory, MB`, ...TREND, goal: 1.1 }, quarter, residentMb(server.pids()));
  }
}
