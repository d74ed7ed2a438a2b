import { randomUUID } from 'node:crypto';
import { type SharedTab, SzkrabokError, within } from '@szkrabok/driver';
import { UserscriptStore } from '@szkrabok/userscripts';
import type { Stream } from '../page/protocol.ts';
import { TabRepl } from './tab-repl.ts';

export interface OnceOptions {
  signal: AbortSignal;
  print(stream: Stream, text: string): void;
}

/** Evaluates in a temporary nREPL session, and returns the last form's printed value. Throws if a form throws. */
export async function evaluateOnce(tab: SharedTab, code: string, { signal, print }: OnceOptions): Promise<string> {
  const repl = new TabRepl(tab, {
    store: new UserscriptStore(tab.browser.paths.folder),
    allowWrite: false,
    libraries: new Set(),
  });
  const session = randomUUID();
  let result: string | Error = 'nil';
  try {
    await repl.evaluate(
      { session, code, ns: 'user', file: 'eval', wholeFile: true },
      (event) => {
        if (event.type === 'value') result = event.truncated ? `${event.text}...` : event.text;
        else if (event.type === 'error') result = new SzkrabokError('failed', event.text);
        else print(event.type, event.text);
      },
      signal,
    );
  } catch (cause) {
    throw signal.aborted ? new SzkrabokError('cancelled', 'The evaluation was interrupted.', { cause }) : cause;
  } finally {
    await within(1000, repl.forget(session));
  }
  if (typeof result !== 'string') throw result;
  return result;
}
