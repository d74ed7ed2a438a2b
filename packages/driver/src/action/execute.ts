import type { Result } from '../base/result.ts';
import type { Plan } from '../client/plan.ts';
import type { Tab } from '../client/tab.ts';
import type { Action } from '../steps/action.ts';
import { observe } from './observe.ts';

/** Carries out an action, records it as a step, and gives the reply. Every action in a tab goes through here. */
export async function execute(tab: Tab, action: Action): Promise<Result> {
  const { history, driver } = tab.client;
  const planner = driver.parts.planners[action.kind] as (tab: Tab, action: Action) => Promise<Plan | Result>;
  tab.step = history?.begin(tab.shared, action);
  const plan = await planner(tab, action);
  if (!('run' in plan)) return plan;
  const result = await observe(tab, plan);
  return plan.finish ? plan.finish(result) : result;
}
