declare const chrome: { cookies: { onChanged: { addListener(listener: () => void): void } } };
declare function cookiesChanged(payload: string): void;

const BURST_MS = 50;

export function listen(): void {
  let due = false;
  chrome.cookies.onChanged.addListener(() => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      cookiesChanged('');
    }, BURST_MS);
  });
}
