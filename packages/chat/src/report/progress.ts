import type { Sight } from '../page/look.ts';
import type { Site } from './host.ts';

/** How long an answer must stand still: after the site has shown that it is no longer busy, and with no such sign. */
const QUIET_MS = { signalled: 1000, unsignalled: 5000 };
/** A request may stay open for reasons of its own, so it excuses no longer a pause than this. */
const OPEN_STREAM_MS = 60_000;

type Signs = Pick<Sight, 'busy' | 'wasBusy' | 'streaming' | 'failure'>;

/** `failed`: the request that carried the prompt went wrong, and the site has not recovered. */
export type Stage = 'working' | 'idle' | 'ended' | 'failed';

/** Tells from one look at the page after another how far an answer has come. */
export class Progress {
  readonly #quietMs: number | undefined;
  #content = '';
  #changed: number;
  #worked = -Infinity;
  #failed: number | undefined;
  /** Some sites show that they are busy only until the first word. */
  #busyWhileWriting = false;

  constructor({ quietMs }: Pick<Site, 'quietMs'>, now: number) {
    this.#quietMs = quietMs;
    this.#changed = now;
  }

  /** `content` stands for the answer so far. The look that gave it was asked for at `asked`, and came at `now`. */
  see(signs: Signs, content: string, asked: number, now: number): Stage {
    if (content !== this.#content) [this.#content, this.#changed] = [content, now];
    this.#failed = signs.failure ? (this.#failed ?? now) : undefined;
    this.#busyWhileWriting ||= signs.busy && content !== '';
    const stillMs = asked - this.#changed;
    if (signs.busy || (signs.streaming && !this.#busyWhileWriting && stillMs < OPEN_STREAM_MS)) {
      this.#worked = now;
      return 'working';
    }
    const quietMs = this.#quietMs ?? (signs.wasBusy ? QUIET_MS.signalled : QUIET_MS.unsignalled);
    if (this.#failed !== undefined && this.#changed - this.#failed < QUIET_MS.signalled)
      return asked - this.#failed >= (this.#quietMs ?? QUIET_MS.unsignalled) ? 'failed' : 'working';
    if (content === '') return 'idle';
    const restMs = signs.wasBusy ? quietMs : Math.min(quietMs, QUIET_MS.signalled);
    return stillMs >= quietMs && asked - this.#worked >= restMs ? 'ended' : 'working';
  }
}
