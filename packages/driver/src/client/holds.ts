import { SzkrabokError } from '@szkrabok/runtime/admin';
import { BUDGETS } from '../base/budgets.ts';
import { LATE, untilAborted, within } from '../base/waiting.ts';

const TAKEN = 'The person has taken over the browser';

interface HeldCall {
  signal: AbortSignal;
  facts: { profile?: string };
  profile(): Promise<string>;
  progress(message: string): void;
}

/** The profiles that a person has taken over, in which the clients' actions wait. */
export class Holds {
  readonly #holds = new Map<string, { ended: Promise<void>; waiting: number }>();

  /** Holds actions until the returned function is called. */
  begin(profile: string): () => void {
    let end = (): void => undefined;
    this.#holds.set(profile, { ended: new Promise((resolve) => (end = resolve)), waiting: 0 });
    return () => (this.#holds.delete(profile), end());
  }

  /** How many calls are being held. */
  waitingIn(profile: string): number {
    return this.#holds.get(profile)?.waiting ?? 0;
  }

  /** Resolves when the call may go on. */
  async pass(call: HeldCall): Promise<void> {
    if (this.#holds.size === 0) return;
    const profile = (await call.profile()).normalize();
    const hold = this.#holds.get(profile);
    if (!hold) return;
    call.facts.profile = profile;
    call.progress(`${TAKEN}. Waiting for them to hand it back.`);
    hold.waiting++;
    const ended = await within(BUDGETS.longWork, untilAborted(call.signal, hold.ended)).finally(() => hold.waiting--);
    if (ended === LATE)
      throw new SzkrabokError(
        'taken_over',
        `${TAKEN}, so nothing was done. Call again to go on waiting for them to hand it back. You can still read the page.`,
      );
  }
}
