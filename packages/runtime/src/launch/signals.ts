const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let installed = false;

/** Counts the listeners of the signal-exit package, which do not handle the signal. Each major version has its own counter. */
function passiveListeners(): number {
  const counters = [
    Reflect.get(process, '__signal_exit_emitter__'),
    Reflect.get(globalThis, Symbol.for('signal-exit emitter')),
  ];
  return counters.reduce((sum: number, counter?: { count: number }) => sum + (counter?.count ?? 0), 0);
}

/**
 * Runs `closeAll` before a signal ends the process, unless the program handles that signal itself.
 * A second signal does not wait.
 */
export function closeOnSignals(closeAll: () => Promise<unknown>): void {
  if (installed) return;
  installed = true;
  let closing = false;
  for (const signal of SIGNALS) {
    const die = (): void => {
      process.off(signal, listener);
      // Windows gives SIGHUP for a console that closes, but cannot send one.
      process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
      // Keep the event loop alive, so that the remaining listeners get the signal.
      setTimeout(() => {}, 1000);
    };
    const listener = (): void => {
      if (process.listenerCount(signal) > 1 + passiveListeners()) return;
      if (closing) return queueMicrotask(die);
      closing = true;
      void closeAll().finally(die);
    };
    // Prepended, to count the program's `once` listeners before they remove themselves.
    process.prependListener(signal, listener);
  }
}
