/** Calls back on each signal that asks this process to end. SIGHUP is a terminal being closed. */
export function onInterrupt(listener: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, listener);
}
