import { logFailure, type SharedBrowser, targetIdOf } from '@szkrabok/driver';
import type { Browser, BrowserContext } from 'playwright-core';
import { APPROVALS_ONLY } from '../wire/page.ts';

const SIZE = { width: 560, height: 820 };

/**
 * A window of the browser that shows only the writes that wait. A page answers nothing while its form is held, so it cannot show
 * them itself. The window has a context of its own, so it is among no agent's tabs.
 */
export class ApprovalWindow {
  private context: Promise<BrowserContext | undefined> | undefined;

  /** `onClosed` hears when the person closes the window. */
  constructor(private readonly onClosed: () => void) {}

  /** Says whether the window is open. */
  async show(browser: SharedBrowser, address: string): Promise<boolean> {
    return (await (this.context ??= this.open(browser, address).catch(logFailure))) !== undefined;
  }

  private async open(browser: SharedBrowser, address: string): Promise<BrowserContext> {
    const context = await (browser.context.browser() as Browser).newContext({ viewport: null, colorScheme: null });
    const [page, opening] = [await context.newPage(), this.context];
    const targetId = await targetIdOf(page);
    browser.gate.viewWindows.add(targetId);
    page.on('close', () => {
      browser.gate.viewWindows.delete(targetId);
      if (this.context === opening && browser.isOpen) this.onClosed();
    });
    const { windowId } = await browser.cdp.send('Browser.getWindowForTarget', { targetId });
    await Promise.all([
      browser.cdp.send('Browser.setWindowBounds', { windowId, bounds: SIZE }),
      page.goto(address + APPROVALS_ONLY),
    ]);
    return context;
  }

  close(): void {
    this.context?.then((context) => context?.close()).catch(logFailure);
    this.context = undefined;
  }
}
