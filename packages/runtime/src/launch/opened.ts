import type { Launched } from '../browser/launched.ts';
import type { ProfileLease } from '../ownership/profile-lease.ts';
import type { ReopenedTab } from '../profile/formats.ts';

/** An open browser, with what szkrabok's own packages need beside the public part. */
export interface Opened extends Launched {
  reopened?: ReopenedTab[];
  /** The target ids of tabs that are not to be reopened after a crash. It can be added to. */
  neverReopened?: Set<string>;
  /** Present in the process that owns the browser. */
  lease?: ProfileLease;
}
