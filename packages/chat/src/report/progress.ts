import type { Sight } from '../page/look.ts';

/** How long an answer must stay unchanged to count as finished, with and without a busy indicator on the site. */
const QUIET_MS = { signalled: 1000, unsignalled: 5000 };
/** An open request may be unrelated to the answer, so it extends a pause by at most this long. */
const OPEN_STREAM_MS = 60_000;

type Signs = Pick<Sight, 'busy' | 'wasBusy' | 'streaming' | 'failure'>;

/** `failed`: the request that carried the prompt went wrong, and the site has not recovered. */
export type Stage = 'working' | 'idle' | 'ended' | 'failed';

/** Works out an answer's stage from successive polls of the page. */
export class Progress {
  private content = '';
  private changed: number;
  private worked = -Infinity;
  private failed: number | undefined;
  /** Some sites show that they are busy only until the first word. */
  private busyWhileWriting = false;

  constructor(
    private readonly quietMs: number | undefined,
    now: number,
  ) {
    this.changed = now;
  }

  /** `content` is a digest of the answer so far. The poll started at `asked` and returned at `now`. */
  see(signs: Signs, content: string, asked: number, now: number): Stage {
    if (content !== this.content) [this.content, this.changed] = [content, now];
    this.failed = signs.failure ? (this.failed ?? now) : undefined;
    this.busyWhileWriting ||= signs.busy && content !== '';
    const stillMs = asked - this.changed;
    if (signs.busy || (signs.streaming && !this.busyWhileWriting && stillMs < OPEN_STREAM_MS)) {
      this.worked = now;
      return 'working';
    }
    const quietMs = this.quietMs ?? (signs.wasBusy ? QUIET_MS.signalled : QUIET_MS.unsignalled);
    if (this.failed !== undefined && this.changed - this.failed < QUIET_MS.signalled)
      return asked - this.failed >= (this.quietMs ?? QUIET_MS.unsignalled) ? 'failed' : 'working';
    if (content === '') return 'idle';
    const restMs = signs.wasBusy ? quietMs : Math.min(quietMs, QUIET_MS.signalled);
    return stillMs >= quietMs && asked - this.worked >= restMs ? 'ended' : 'working';
  }
}
