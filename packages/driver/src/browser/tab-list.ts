import { shorten } from '../base/cap.ts';
import { plain, quote } from '../page/markup.ts';
import type { TabSummary } from './shared-tab.ts';

export function listTabs(tabs: (TabSummary & { current?: boolean })[]): string {
  const room = tabs.length > 30 ? 60 : 150;
  return tabs
    .map(({ number, title, url, current, dialog }) => {
      const asking = dialog ? ` (${dialog.type} dialog open: ${quote(shorten(dialog.message, 60))})` : '';
      return `${number}. ${plain(shorten(title, room / 2))} · ${shorten(url, room)}${current ? ' (current)' : ''}${asking}`;
    })
    .join('\n');
}
