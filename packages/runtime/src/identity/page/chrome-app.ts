type ChromeWindow = Window & { chrome?: { app?: object } };

/** With a debugger attached, a popup keeps the `chrome` object of its first, empty document, which has no `app`. */
export function borrowChromeApp(): void {
  const { chrome } = window as ChromeWindow;
  if (!opener || !chrome || 'app' in chrome) return;
  try {
    const app = (opener as ChromeWindow).chrome?.app;
    if (app) chrome.app = app;
  } catch {
    // Under another origin than its opener's, a popup gets a new `chrome` of its own.
  }
}
