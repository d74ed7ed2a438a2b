import type { Page } from 'playwright-core';
import type { Application, Instance } from '../apps/application.ts';

export type Values = Record<string, string>;

/** A task that someone does every week, with other values. */
export interface Chore {
  application: Application;
  /** The values of its nth time. It makes in the application what they need. */
  values(n: number, instance: Instance): Promise<Values> | Values;
  /** What an agent runs the first time, after which the job is saved. */
  program(values: Values): string;
  /** The same by hand in Playwright, up to the page's sign of success. */
  script(page: Page, values: Values): Promise<unknown>;
  /** The words on the control that a release renames. */
  control: string;
  /** Rejects unless the application, or for a reading the reply, shows that it was done once and right. */
  check(instance: Instance, values: Values, reply: string): Promise<void>;
}

/** A verb's call. */
export const verb = (name: string, ...args: unknown[]): string => `${name}(${JSON.stringify(args).slice(1, -1)});`;
