import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Cdp } from '../cdp/client.ts';
import type { Cookie } from '../profile/formats.ts';
import { watchCookies } from './cookie-watcher.ts';
import { readCookies, restoreCookies } from './cookies.ts';
import { NetworkProcess } from './network-process.ts';

/** Up to this many cookies, polling them all costs less than running the watcher extension. */
const SMALL_JAR = 200;
/** Poll this often even with the watcher, because Chromium's policies can hide a site from extensions. */
const RECHECK_MS = 60_000;
const SECOND_LOOK_MS = 100;

/** Follows the browser's cookies, and puts them back if the process that keeps them crashes. */
export class CookieJar {
  /** Replaced, never changed in place, and only when the cookies differ. */
  cookies: Cookie[] = [];
  readonly #process: NetworkProcess;
  #isWatched = false;
  #changed = true;
  #readAt = 0;

  /** `scratch` is a folder that the browser can read; a remote one has none. */
  constructor(
    private readonly cdp: Cdp,
    cookies: Cookie[],
    private scratch: string | undefined,
  ) {
    this.#process = new NetworkProcess(cdp);
    this.cookies = cookies;
  }

  async refresh(force: boolean): Promise<void> {
    const isDue = force || !this.#isWatched || this.#changed || Date.now() - this.#readAt >= RECHECK_MS;
    const cookies = isDue ? await this.#read() : this.cookies;
    const differs = !cookies || !isDeepStrictEqual(cookies, this.cookies);
    // Checked after the read, so that stale cookies loaded by a new network process are not taken for a change.
    if ((differs || this.#process.isUnchecked) && (await this.#process.wasReplaced())) return this.#restore();
    if (cookies && differs) this.cookies = cookies;
    if (this.scratch && !force && this.cookies.length > SMALL_JAR) this.#watch(this.scratch);
  }

  /** Undefined if the process that keeps the cookies ended meanwhile. */
  async #read(): Promise<Cookie[] | undefined> {
    this.#changed = false;
    this.#readAt = Date.now();
    const cookies = await this.#process.unlessReplaced(readCookies(this.cdp));
    if (cookies?.length !== 0 || this.cookies.length === 0) return cookies;
    // A browser that is shutting down also reports no cookies, but it will not answer a second read.
    await sleep(SECOND_LOOK_MS);
    return this.#process.unlessReplaced(readCookies(this.cdp));
  }

  /** A new network process starts from Chromium's database, which may be 30 s old. */
  async #restore(): Promise<void> {
    this.#changed = true;
    await this.#process.adopt(() => restoreCookies(this.cdp, this.cookies, []));
  }

  #watch(scratch: string): void {
    this.scratch = undefined;
    const fallBackToReading = (): void => void (this.#isWatched = false);
    watchCookies(this.cdp, scratch, () => (this.#changed = true), fallBackToReading).then(
      () => (this.#isWatched = this.#changed = true),
      fallBackToReading,
    );
  }
}
