import { SzkrabokError } from '../error.ts';
import type { Engine } from '../launch/engine.ts';
import type { Launched } from '../launch/launched.ts';
import { lifetime } from '../launch/lifetime.ts';
import type { Plan } from '../launch/plan.ts';
import { currentState } from '../profile/copy.ts';
import type { State } from '../profile/formats.ts';
import { openBorrowed } from './borrowed.ts';
import { openHired } from './hired.ts';

const isHired = (remote: string): boolean => /^(playwright|grid)\+/.test(remote);

export function openRemote(plan: Plan, remote: string, state: State | undefined, notices: string[]): Promise<Engine> {
  return isHired(remote) ? openHired(plan, remote, state, notices) : openBorrowed(plan, remote, notices);
}

/** A hired browser with the profile's logins, from which nothing comes back. */
export async function openRemoteClone(plan: Plan, remote: string): Promise<Launched> {
  if (!isHired(remote)) {
    const fix = 'Use one worker, or a Playwright server or a Selenium Grid.';
    throw new SzkrabokError(
      'usage',
      `A browser that is not szkrabok's own cannot be cloned, as its cookies are never copied. ${fix}`,
    );
  }
  const notices: string[] = [];
  const { browser, context, cdpEndpoint, headless, ended, stop } = await openHired(
    plan,
    remote,
    await currentState(plan.profile),
    notices,
  );
  const ending = lifetime(ended, async () => void (await stop()));
  return {
    ...ending,
    browser,
    context,
    cdpEndpoint,
    headless,
    notices,
    profile: plan.profile.name,
    preset: plan.presetName,
    owner: true,
    remote: true,
  };
}
