import { shorten } from '../base/cap.ts';
import { plain, quote } from '../lines/wording.ts';

export interface TabSummary {
  number: number;
  /** The protocol's target id, which is the same in every process. */
  id: string;
  url: string;
  title: string;
  dialog?: { type: string; message: string };
}

export function listTabs(tabs: (TabSummary & { current?: boolean })[]): string {
  const room = tabs.length > 30 ? 60 : 150;
  return tabs
    .map(({ number, title, url, current, dialog }) => {
      const asking = dialog ? ` (${dialog.type} dialog open: ${quote(shorten(dialog.message, 60))})` : '';
      return `${number}. ${plain(shorten(title, room / 2))} · ${shorten(url, room)}${current ? ' (current)' : ''}${asking}`;
    })
    .join('\n');
}
