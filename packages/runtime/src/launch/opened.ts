import type { Launched } from '../browser/launched.ts';
import type { ProfileLease } from '../ownership/profile-lease.ts';
import type { ReopenedTab } from '../profile/formats.ts';

/** An open browser, with what szkrabok's own packages need beside the public part. */
export interface Opened extends Launched {
  reopened?: ReopenedTab[];
  /** Present in the process that owns the browser. */
  lease?: ProfileLease;
}
