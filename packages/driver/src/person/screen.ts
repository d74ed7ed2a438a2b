import { observe } from '../action/observe.ts';
import type { Call } from '../client/call.ts';
import type { Result } from '../client/operation.ts';

/** The client's screen, once what a person has just done there has had its effect. */
export async function screenAfterPerson(call: Call): Promise<Result> {
  const tab = await call.tab();
  (await call.seat()).seesPage();
  return tab.shared.inTurn(call.signal, () => observe(tab, async () => undefined, { unwatched: true }));
}
