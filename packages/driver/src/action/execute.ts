import type { Plan } from '../client/plan.ts';
import type { Tab } from '../client/tab.ts';
import type { Result } from '../lines/result.ts';
import type { Action } from '../steps/action.ts';
import { againIfReplaced } from '../target/resolve.ts';
import { refuseAfterDoubt } from './findings.ts';
import { observe } from './observe.ts';

const LEAVES_PAGE = new Set<Action['kind']>(['goto', 'traverse', 'reload', 'close']);

/** Carries out an action, records it as a step, and gives the reply. Every action in a tab goes through here. */
export async function execute(tab: Tab, action: Action): Promise<Result> {
  const { history, driver } = tab.client;
  const planner = driver.parts.planners[action.kind] as (tab: Tab, action: Action) => Promise<Plan | Result>;
  tab.client.notices.drop('login');
  await tab.browser.gate.restrict(tab.shared);
  if (!LEAVES_PAGE.has(action.kind)) await tab.catchUp(false);
  const step = (tab.step = history?.begin(tab.shared, action));
  try {
    const plan = await againIfReplaced('target' in action ? action.target : undefined, () => planner(tab, action));
    if (!('run' in plan)) return plan;
    if (plan.submits) refuseAfterDoubt(tab);
    if (!plan.passive && !plan.submitsLater) await tab.call.options.beforeLastInput?.(tab, plan.submits ?? false);
    const result = await observe(tab, plan);
    return await (plan.finish ? plan.finish(result) : result);
  } catch (error) {
    if (step) step.failed = true;
    throw error;
  }
}
