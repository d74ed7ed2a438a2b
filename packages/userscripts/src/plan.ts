import type { RunAt } from './declaration.ts';

/** Where and when a userscript runs: all that a page needs to decide by itself. */
export interface Plan {
  name: string;
  include: string[];
  exclude: string[];
  runAt: RunAt;
}

/** How long `document-idle` waits for a page whose `load` event does not come. */
export const IDLE_WAIT_MS = 3000;

/** The prefix of a failure's console message, by which every attached process recognizes it. */
export function failurePrefix(name: string): string {
  return `Userscript ${name} failed: `;
}

export function applies({ include, exclude }: Plan, url: string): boolean {
  const matches = (source: string): boolean => new RegExp(source).test(url);
  return /^(https?|file):/.test(url) && include.some(matches) && !exclude.some(matches);
}
