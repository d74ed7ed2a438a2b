import { warn } from '../base/error.ts';
import type { Ending } from '../ownership/owner-connection.ts';
import type { Launched } from './launched.ts';

/**
 * Runs `finish` once, on `close()` or when the browser ends by itself, whichever is first. If `finish` fails, only `close()`
 * rejects: the listeners of `closed` could do nothing about the error.
 */
export function lifetime(
  ended: Promise<Ending | 'asked'>,
  finish: (ending: Ending | 'asked') => Promise<void>,
): Pick<Launched, 'close' | 'closed'> {
  let ask: (ending: 'asked') => void;
  const first = Promise.race([ended, new Promise<'asked'>((resolve) => (ask = resolve))]);
  const finished = first.then(finish);
  const closed = first.then(async (ending) => {
    await finished.catch((error: Error) => ending === 'asked' || warn(error.message));
    return ending === 'asked' ? 'closed' : ending;
  });
  return {
    closed,
    async close() {
      ask('asked');
      await closed;
      if ((await first) === 'asked') await finished;
    },
  };
}
