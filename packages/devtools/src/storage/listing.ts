import { HIDDEN, pagedText, plain, quote, type Result, shorten, type StorageKind, type Tab } from '@szkrabok/driver';
import type { Entry } from './store.ts';

export interface Contents {
  kind: StorageKind;
  entries: Entry[];
}

const SHORT_VALUE = 100;
const WHY_HIDDEN = `(${HIDDEN} may be a login. The user can set showLogins = true under [policy] to show it.)`;

export const nameOf = (name: string): string => (/^[\w.:/@$-]{1,200}$/.test(name) ? name : quote(shorten(name, 200)));

/** Text that could pass for another line or for nothing is quoted. JSON is left as it is, to spare its quotes the escapes. */
function valueOf(value: string, whole: boolean): string {
  const shown = whole ? value : shorten(value, SHORT_VALUE);
  const text = /^$|^\s|\s$|[\n\r]/.test(shown) ? quote(shown) : plain(shown);
  return shown === value ? text : `${text} (${value.length} characters)`;
}

function lineOf({ name, value, remarks }: Entry, whole: boolean, mask: (text: string) => string): string {
  const remark = remarks.length > 0 ? ` (${plain(remarks.join(', '))})` : '';
  return `  ${nameOf(name)}${value === undefined ? '' : ` = ${valueOf(mask(value), whole)}`}${remark}`;
}

/** `whole` gives long values in full. */
export function listing(tab: Tab, origin: string, contents: Contents[], whole: boolean): Promise<Result> {
  // Before a value is cut, which could leave half of a secret.
  const mask = (text: string): string => tab.browser.masker.text(text);
  const empty = contents.filter(({ entries }) => entries.length === 0).map(({ kind }) => kind);
  const lines = [
    ...contents.flatMap(({ kind, entries }) =>
      entries.length > 0 ? [`${kind}:`, ...entries.map((entry) => lineOf(entry, whole, mask))] : [],
    ),
    ...(empty.length > 0 ? [`empty: ${empty.join(', ')}`] : []),
    ...(contents.some(({ entries }) => entries.some(({ hidden }) => hidden)) ? [WHY_HIDDEN] : []),
  ];
  const data = contents.map(({ kind, entries }) => [
    kind,
    entries.map(({ remarks: _, details, ...entry }) => ({ ...entry, ...details })),
  ]);
  return pagedText(tab.client, lines.join('\n'), {
    heading: [origin],
    data: () => ({ origin, ...Object.fromEntries(data) }),
  });
}
