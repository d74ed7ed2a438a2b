// Session storage belongs to one tab, and outlives reloads and the process that numbered the tab.
const KEY = 'szkrabok-chat';

export function mark(owner: string): void {
  sessionStorage.setItem(KEY, owner);
}

export function markOf(): string | null {
  return sessionStorage.getItem(KEY);
}
