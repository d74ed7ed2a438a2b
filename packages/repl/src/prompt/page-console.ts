import type { Tab } from '@szkrabok/driver';
import { describe, formatArguments, type Remote } from '../preview.ts';

type Thrown = { timestamp: number; exceptionDetails: { text: string; exception?: Remote } };
type Logged = { entry: { timestamp: number; level: string; text: string; url?: string } };

const SILENT_KINDS = ['verbose', 'clear', 'endGroup', 'profile', 'profileEnd'];

/**
 * Shows the page's new console messages, uncaught errors and browser log entries, until the returned function is called. It uses
 * CDP directly, because Playwright prints an object only as "[object Object]".
 */
export function listenToConsole(tab: Tab, show: (line: string) => void): () => void {
  let [since, isListening] = [Date.now(), true];
  const tell = (timestamp: number, kind: string, text: string): void => {
    if (isListening && timestamp >= since && !SILENT_KINDS.includes(kind)) show(`[${kind}] ${text}`);
  };
  const onCall = ({ timestamp, type, args }: { timestamp: number; type: string; args: Remote[] }): void =>
    tell(timestamp, type, formatArguments(args));
  const onThrow = ({ timestamp, exceptionDetails: { exception, text } }: Thrown): void =>
    tell(timestamp, 'uncaught', exception ? describe(exception) : text);
  const onEntry = ({ entry: { timestamp, level, text, url } }: Logged): void =>
    tell(timestamp, level, url ? `${text} (${url})` : text);

  let unlisten = (): unknown => undefined;
  const listen = async (): Promise<void> => {
    const cdp = await tab.cdp();
    cdp.on('Runtime.consoleAPICalled', onCall).on('Runtime.exceptionThrown', onThrow).on('Log.entryAdded', onEntry);
    unlisten = () =>
      cdp
        .off('Runtime.consoleAPICalled', onCall)
        .off('Runtime.exceptionThrown', onThrow)
        .off('Log.entryAdded', onEntry);
    await Promise.all([cdp.send('Runtime.enable'), cdp.send('Log.enable')]);
    // Old messages were replayed before that reply. Stop filtering by time, since the browser's clock may differ.
    since = 0;
  };
  // It fails only when the tab has gone, and its console with it.
  listen().catch(() => undefined);
  return () => {
    isListening = false;
    unlisten();
  };
}
