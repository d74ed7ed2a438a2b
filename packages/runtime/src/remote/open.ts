import { SzkrabokError } from '../base/error.ts';
import type { Launched } from '../browser/launched.ts';
import type { Plan } from '../browser/plan.ts';
import { asClone, type StartedBrowser } from '../browser/started-browser.ts';
import { currentState } from '../local/copy.ts';
import type { State } from '../profile/formats.ts';
import { openExisting } from './existing.ts';
import { openFromServer } from './from-server.ts';

const isServer = (remote: string): boolean => /^(playwright|grid)\+/.test(remote);

export function openRemote(
  plan: Plan,
  remote: string,
  state: State | undefined,
  notices: string[],
): Promise<StartedBrowser> {
  return isServer(remote) ? openFromServer(plan, remote, state, notices) : openExisting(plan, remote, notices);
}

/** A server's browser with the profile's logins. Nothing is saved back to the profile. */
export async function openRemoteClone(plan: Plan, remote: string): Promise<Launched> {
  if (!isServer(remote)) {
    const fix = 'Use one worker, or a Playwright server or a Selenium Grid.';
    throw new SzkrabokError(
      'usage',
      `A browser that is not szkrabok's own cannot be cloned, as its cookies are never copied. ${fix}`,
    );
  }
  const notices: string[] = [];
  const started = await openFromServer(plan, remote, await currentState(plan.profile), notices);
  return asClone(started, plan, { remote: true, notices });
}
