import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession } from 'playwright-core';

/** What code in the page threw, without its stack. */
export class PageException extends SzkrabokError {
  constructor(message: string) {
    super('failed', message);
  }
}

type Address = ({ objectId: string } | { executionContextId: number }) & { userGesture?: boolean };

/**
 * An object in a page, and the one way to call szkrabok's own code there, under any CSP. An argument is data, or another
 * PageObject of the same world.
 */
export class PageObject {
  private constructor(
    readonly cdp: CDPSession,
    private readonly address: Address,
  ) {}

  /** Calls on it reach the document that the handle came from or fail, never a later one. */
  static fromHandle(cdp: CDPSession, objectId = ''): PageObject {
    return new PageObject(cdp, { objectId });
  }

  /** The global object of a world. */
  static globalOf(cdp: CDPSession, executionContextId: number): PageObject {
    return new PageObject(cdp, { executionContextId });
  }

  /** The window of the document that the tab shows now, in the page's own world. */
  static async window(cdp: CDPSession): Promise<PageObject> {
    const { result } = await cdp.send('Runtime.evaluate', { expression: 'window' });
    return PageObject.fromHandle(cdp, result.objectId);
  }

  get objectId(): string {
    return 'objectId' in this.address ? this.address.objectId : '';
  }

  /** This object, for calls in which the page may do what needs a click. */
  withGesture(): PageObject {
    return new PageObject(this.cdp, { ...this.address, userGesture: true });
  }

  /** Calls the function whose source is given, with this object as `this`. Gives its result as data. */
  async call<T>(source: string, ...args: unknown[]): Promise<T> {
    return (await this.#call(source, args, true)).value as T;
  }

  /** `method` is a name or a dotted path from szkrabok's own source, never a user's or a page's text. */
  invoke<T>(method: string, ...args: unknown[]): Promise<T> {
    return this.call(`function(...args){return this.${method}(...args)}`, ...args);
  }

  /** As `call`, but the result stays in the page. Anything but an object is undefined. */
  async callForObject(source: string, ...args: unknown[]): Promise<PageObject | undefined> {
    const { objectId } = await this.#call(source, args, false);
    return objectId === undefined ? undefined : PageObject.fromHandle(this.cdp, objectId);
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
      ...this.address,
      functionDeclaration: source,
      arguments: args.map((value) => (value instanceof PageObject ? { objectId: value.objectId } : { value })),
      awaitPromise: true,
      returnByValue,
    });
    if (!exceptionDetails) return result;
    const { exception, text } = exceptionDetails;
    throw new PageException(exception?.description?.replace(/\n\s+at [^]*/, '') ?? String(exception?.value ?? text));
  }
}
