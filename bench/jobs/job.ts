import type { Application, Instance } from '../apps/application.ts';

export interface Job {
  application: Application;
  /** The path that the agent is given to start from. */
  start: string;
  /** All else that the agent is told. */
  wording: string;
  /** The agent's last reply must match this, for it to know that it is done. */
  sign: RegExp;
  /** Rejects unless the application says that the job was done. */
  check(instance: Instance): Promise<void>;
}
