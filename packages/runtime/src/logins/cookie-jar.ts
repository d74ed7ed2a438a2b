import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Cdp } from '../cdp/client.ts';
import type { Cookie } from '../profile/formats.ts';
import { watchCookies } from './cookie-watcher.ts';
import { readCookies } from './cookies.ts';

/** Up to this many cookies, reading them all costs less than the watcher's process does. */
const SMALL_JAR = 200;
/** Chromium's policies can hide a site from every extension, the watcher included. */
const RECHECK_MS = 60_000;
const SECOND_LOOK_MS = 100;

/** Follows the browser's cookies. */
export class CookieJar {
  /** Replaced, never changed in place, and only when the cookies differ. */
  cookies: Cookie[] = [];
  readonly #cdp: Cdp;
  #scratch: string | undefined;
  #isWatched = false;
  #changed = true;
  #readAt = 0;

  /** `scratch` is a folder that the browser can read; a remote one has none. */
  constructor(cdp: Cdp, cookies: Cookie[], scratch: string | undefined) {
    this.#cdp = cdp;
    this.cookies = cookies;
    this.#scratch = scratch;
  }

  async refresh(force: boolean): Promise<void> {
    if (!force && this.#isWatched && !this.#changed && Date.now() - this.#readAt < RECHECK_MS) return;
    this.#changed = false;
    this.#readAt = Date.now();
    let cookies = await readCookies(this.#cdp);
    if (cookies.length === 0 && this.cookies.length > 0) {
      // A browser that is shutting down has no cookies either, but it will not answer twice.
      await sleep(SECOND_LOOK_MS);
      cookies = await readCookies(this.#cdp);
    }
    if (!isDeepStrictEqual(cookies, this.cookies)) this.cookies = cookies;
    if (this.#scratch && !force && cookies.length > SMALL_JAR) this.#watch(this.#scratch);
  }

  #watch(scratch: string): void {
    this.#scratch = undefined;
    const fallBackToReading = (): void => void (this.#isWatched = false);
    watchCookies(this.#cdp, scratch, () => (this.#changed = true), fallBackToReading).then(
      () => (this.#isWatched = this.#changed = true),
      fallBackToReading,
    );
  }
}
