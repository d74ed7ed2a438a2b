import { execute } from '../action/execute.ts';
import type { Call } from '../client/call.ts';
import type { Result } from '../lines/result.ts';

/** The client's screen, once what a person has just done there has had its effect. */
export async function screenAfterPerson(call: Call): Promise<Result> {
  const tab = await call.tab();
  (await call.member()).seesPage();
  return tab.shared.inTurn(call.signal, () => execute(tab, { kind: 'wait' }));
}
