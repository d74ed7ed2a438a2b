import { ignoreBecause, LATE, PageObject, type SharedTab, SzkrabokError, within } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';
import type { EvalRequest } from '../page/protocol.ts';
import { Link, type LinkOptions, type OnEvalEvent } from './link.ts';

/** Chromium's errors for a call that never started because its document was replaced. */
const STALE = /Cannot find context|Could not find object|Cannot find execution context/;
const GONE = /navigated or closed|context was destroyed|has been closed|crashed/i;
const DIALOG = 'The page waits on a dialog. Answer it in the window, or with `szkrabok dialog`.';
const ATTEMPTS = 4;
const PARSE_WAIT_MS = 5000;
const BUSY_MS = 300;

/** ClojureScript in one tab, whichever document it shows. */
export class TabRepl {
  private cdp: Promise<CDPSession> | undefined;
  private context = 0;
  private opening: Promise<Link> | undefined;
  private link: Link | undefined;

  constructor(
    readonly tab: SharedTab,
    private readonly options: LinkOptions,
  ) {}

  async evaluate(request: EvalRequest, listen: OnEvalEvent, signal: AbortSignal): Promise<void> {
    if (this.tab.dialog) throw new SzkrabokError('dialog_open', `Nothing was evaluated. ${DIALOG}`);
    if (this.tab.crashed) throw this.explain(new Error('crashed'));
    const onDialog = (): void => listen({ type: 'err', text: `${DIALOG}\n` });
    this.tab.page.on('dialog', onDialog);
    try {
      await this.withLink(
        (link) => link.evaluate(request, listen, signal, (dropped) => this.stopUntil(dropped)),
        signal,
      );
    } catch (error) {
      throw signal.aborted ? error : this.explain(error as Error);
    } finally {
      this.tab.page.off('dialog', onDialog);
    }
  }

  ask<T>(question: 'complete' | 'lookup', ns: string, text: string): Promise<T> {
    return this.withLink((link) => link.interpreter.invoke<T>('ask', question, ns, text));
  }

  async forget(session: string): Promise<void> {
    await this.link?.forget(session).catch(ignoreBecause('a document that has gone has nothing to forget'));
  }

  private async withLink<T>(use: (link: Link) => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const opening = (this.opening ??= this.open());
      const stop = (): void => void this.stopUntil(opening);
      let link: Link | undefined;
      try {
        signal?.addEventListener('abort', stop);
        link = await opening.finally(() => signal?.removeEventListener('abort', stop));
        signal?.throwIfAborted();
        return await use(link);
      } catch (error) {
        const { message } = error as Error;
        const notStarted = STALE.test(message) || (!link && GONE.test(message));
        if (this.opening === opening && (notStarted || !link)) this.drop();
        if (!notStarted || attempt === ATTEMPTS || signal?.aborted) throw error;
      }
    }
  }

  private async open(): Promise<Link> {
    const cdp = await (this.cdp ??= this.attach());
    // If the page is still parsing after this long, use it anyway.
    await this.tab.page.waitForLoadState('domcontentloaded', { timeout: PARSE_WAIT_MS }).catch(() => undefined);
    const window = await PageObject.window(cdp);
    return (this.link = await Link.open(window, this.context, this.options));
  }

  /** Uses a new CDP session, because only a session's first `Runtime.enable` reports the existing contexts. */
  private async attach(): Promise<CDPSession> {
    const cdp = await this.tab.browser.context.newCDPSession(this.tab.page);
    const { targetInfo } = await cdp.send('Target.getTargetInfo');
    cdp.on('Runtime.executionContextCreated', ({ context: { id, auxData } }) => {
      if (auxData?.isDefault && auxData.frameId === targetInfo.targetId) this.context = id;
    });
    cdp.on('Runtime.executionContextDestroyed', (event) => event.executionContextId === this.context && this.drop());
    cdp.on('Runtime.executionContextsCleared', () => this.drop());
    cdp.on('Runtime.bindingCalled', ({ name, payload }) => name === this.link?.binding && this.link.receive(payload));
    this.tab.page.once('close', () => this.drop()).on('crash', () => this.drop());
    await cdp.send('Runtime.enable');
    return cdp;
  }

  private drop(): void {
    this.link?.end();
    this.link = this.opening = undefined;
  }

  /** Dismisses dialogs and interrupts scripts until `answered` settles. A page that answers promptly is left alone. */
  private async stopUntil(answered: Promise<unknown>): Promise<void> {
    const settled = Promise.allSettled([answered]);
    while ((await within(BUSY_MS, settled)) === LATE) {
      // Both calls fail only if the dialog or tab is already gone, and then `answered` settles anyway.
      await (this.tab.dialog?.dismiss?.() ?? this.tab.interrupt()).catch(() => undefined);
    }
  }

  private explain(error: Error): Error {
    const { page } = this.tab;
    const lost = (what: string): Error => new SzkrabokError('failed', what, { cause: error });
    if (page.isClosed()) return lost('The tab was closed before the evaluation finished.');
    if (this.tab.crashed) return lost('The page crashed. Load it again, in the window or with `szkrabok reload`.');
    if (/terminated/i.test(error.message)) return lost('Another client interrupted the evaluation.');
    if (!GONE.test(error.message)) return error;
    return lost(
      'The page navigated before the evaluation finished. Its vars are gone; the next evaluation runs in the new page.',
    );
  }
}
