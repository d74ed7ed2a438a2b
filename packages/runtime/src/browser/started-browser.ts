import type { Sources } from '../logins/recorder.ts';
import type { Ending } from '../ownership/owner-connection.ts';
import type { State } from '../profile/formats.ts';
import type { Connection, Launched } from './launched.ts';
import { lifetime } from './lifetime.ts';
import type { Plan } from './plan.ts';

/** A browser that this process has started, or got from elsewhere, ready for use. */
export interface StartedBrowser extends Connection {
  cdpEndpoint: string;
  headless: boolean;
  /** Undefined for a browser whose logins szkrabok does not save. */
  sources?: Sources;
  ended: Promise<Ending>;
  /** Puts into `sources` what can be fetched only at the end. */
  fetchRemoteLogins?(): Promise<void>;
  /** Stops the browser, or cleans up after it. Returns updates to the recorded state. */
  stop(): Promise<Partial<State>>;
}

/** Presents a browser as a clone of the plan's profile. Nothing is saved when it stops. */
export function asClone(started: StartedBrowser, plan: Plan, facts: Pick<Launched, 'remote' | 'notices'>): Launched {
  const { browser, context, cdpEndpoint, headless, ended, stop } = started;
  const ending = lifetime(ended, async () => void (await stop()));
  const names = { profile: plan.profile.name, preset: plan.presetName };
  return { ...ending, ...names, ...facts, browser, context, cdpEndpoint, headless, owner: true };
}
