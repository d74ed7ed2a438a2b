import { SzkrabokError } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';

/** An object in a page's main world. Calls on it reach the document that it came from or fail, never a later one. */
export class PageObject {
  readonly cdp: CDPSession;
  readonly objectId: string;

  constructor(cdp: CDPSession, objectId: string) {
    this.cdp = cdp;
    this.objectId = objectId;
  }

  /** The window of the document that the tab shows now. */
  static async window(cdp: CDPSession): Promise<PageObject> {
    const { result } = await cdp.send('Runtime.evaluate', { expression: 'window' });
    return new PageObject(cdp, result.objectId ?? '');
  }

  /** Calls the function whose source is given, with this object as `this`, under any CSP. Gives its result as data. */
  async call<T>(source: string, ...args: unknown[]): Promise<T> {
    return (await this.#call(source, args, true)).value as T;
  }

  invoke<T>(method: string, ...args: unknown[]): Promise<T> {
    return this.call(`function(...args){return this.${method}(...args)}`, ...args);
  }

  /** As `call`, but the result stays in the page. Anything but an object is undefined. */
  async callForObject(source: string, ...args: unknown[]): Promise<PageObject | undefined> {
    const { objectId } = await this.#call(source, args, false);
    return objectId === undefined ? undefined : new PageObject(this.cdp, objectId);
  }

  async release(): Promise<void> {
    // It fails only when the document has gone, and the object with it.
    await this.cdp.send('Runtime.releaseObject', { objectId: this.objectId }).catch(() => undefined);
  }

  async #call(
    source: string,
    args: unknown[],
    returnByValue: boolean,
  ): Promise<{ value?: unknown; objectId?: string }> {
    const { result, exceptionDetails } = await this.cdp.send('Runtime.callFunctionOn', {
      objectId: this.objectId,
      functionDeclaration: source,
      arguments: args.map((value) => ({ value })),
      awaitPromise: true,
      returnByValue,
    });
    if (!exceptionDetails) return result;
    const { exception, text } = exceptionDetails;
    const withoutStack = exception?.description?.replace(/\n\s+at [^]*/, '');
    throw new SzkrabokError('failed', withoutStack ?? String(exception?.value ?? text));
  }
}
