import { format } from 'node:util';
import type { Tab } from '@szkrabok/driver';
import type { ConsoleMessage } from 'playwright-core';

const SILENT_TYPES = ['clear', 'endGroup', 'profile', 'profileEnd'];

/** Passes on what the page logs, and its uncaught errors, until the returned function is called. */
export function listenToConsole({ page }: Tab, show: (line: string) => void): () => void {
  const onMessage = (message: ConsoleMessage): void => {
    if (!SILENT_TYPES.includes(message.type())) show(`[${message.type()}] ${textOf(message)}`);
  };
  const onError = ({ stack, message }: Error): void => show(`[uncaught] ${stack || message}`);
  page.on('console', onMessage).on('pageerror', onError);
  return () => page.off('console', onMessage).off('pageerror', onError);
}

/** Playwright joins the arguments without applying `%s`, `%c` and the like. It gives objects as their previews. */
function textOf(message: ConsoleMessage): string {
  const [first = '', ...rest] = message.args().map(String);
  return rest.length > 0 && first.includes('%') ? format(first.replace(/%[oO]/g, '%s'), ...rest) : message.text();
}
