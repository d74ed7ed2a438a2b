import type { EndedCall } from '@szkrabok/driver';
import type { FeedEntry } from '../wire/to-viewer.ts';

/** For calls that do not say what they did. A reply's own text is never used: a page can write that. */
const WORDS: Record<string, string> = {
  extract_snapshot: 'Read the screen',
  extract_text: 'Read the text',
  extract_html: 'Read the HTML',
  extract_screenshot: 'Took a screenshot',
  extract_evaluate: 'Ran a script in the page',
  extract_console: 'Read the console',
  extract_network: 'Read the network log',
  nav_back: 'Went back',
  nav_forward: 'Went forward',
  nav_reload: 'Reloaded',
  nav_tabs: 'Looked at or changed the tabs',
  nav_wait: 'Waited for the page',
  session_open: 'Opened the profile',
  session_ask: 'Asked you',
};

/** Their parts have entries of their own. */
const WRAPPERS = ['workflow_steps', 'browser_more'];

function textOf({ operation, did, url, failure }: EndedCall): string {
  const plain = operation.replace(/^[a-z]+_/, '').replaceAll('_', ' ');
  if (failure)
    return `Could not ${operation === 'nav_goto' ? 'open a page' : /^(interact|workflow)_/.test(operation) ? plain : `finish ${operation}`}`;
  if (operation === 'nav_goto') return `Went to ${url}`;
  return did?.replace(/\.$/, '') ?? WORDS[operation] ?? `Used ${operation}`;
}

export function entriesOf(calls: EndedCall[], nameOf: (call: EndedCall) => string): FeedEntry[] {
  return calls
    .filter(({ operation }) => !WRAPPERS.includes(operation))
    .map((call) => {
      const { id, failure, time, ms, tab, point } = call;
      return { id, from: nameOf(call), text: textOf(call), failure, time, ms, tab, point };
    });
}
