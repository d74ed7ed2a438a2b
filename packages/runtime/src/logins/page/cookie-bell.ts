declare const chrome: { cookies: { onChanged: { addListener(listener: () => void): void } } };
declare function ringCookieBell(payload: string): void;

const BURST_MS = 50;

export function listen(): void {
  let due = false;
  chrome.cookies.onChanged.addListener(() => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      ringCookieBell('');
    }, BURST_MS);
  });
}
