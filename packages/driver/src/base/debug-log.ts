import { AsyncLocalStorage } from 'node:async_hooks';

/** AsyncLocalStorage slows every promise in the process from its first use, so only a call that asks for a log uses it. */
const current = new AsyncLocalStorage<(text: string) => void>();

/** Runs `work`, and gives `write` whatever it and all that it starts have to log. */
export const withDebugLog = <Value>(write: (text: string) => void, work: () => Value): Value =>
  current.run(write, work);

/** Adds a line to the log of the call that is running, if it has one. */
export function debug(text: () => string): void {
  current.getStore()?.(text());
}
