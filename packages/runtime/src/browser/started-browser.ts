import type { Sources } from '../logins/recorder.ts';
import type { Ending } from '../ownership/owner-connection.ts';
import type { State } from '../profile/formats.ts';
import type { Connection } from './launched.ts';

/** A browser that this process has started, or got from elsewhere, ready for use. */
export interface StartedBrowser extends Connection {
  cdpEndpoint: string;
  headless: boolean;
  /** Left out for a browser whose logins are not ours to keep. */
  sources?: Sources;
  ended: Promise<Ending>;
  /** Puts into `sources` what can be fetched only at the end. */
  fetchRemoteLogins?(): Promise<void>;
  /** Ends it, or tidies up after it. Gives the parts of the recorded state that this has put out of date. */
  stop(): Promise<Partial<State>>;
}
