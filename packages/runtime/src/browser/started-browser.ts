import type { Sources } from '../logins/recorder.ts';
import type { Ending } from '../ownership/owner-connection.ts';
import type { State } from '../profile/formats.ts';
import type { Connection } from './launched.ts';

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
