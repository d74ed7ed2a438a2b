/** Follows one row's writes: notes them before they leave, stops those that must not, and knows whether any has arrived. */
import {
  type HeldWrite,
  ignoreBecause,
  type Submits,
  SzkrabokError,
  type Tab,
  until,
  type Write,
} from '@szkrabok/driver';
import type { Acted } from '../../run/browsing.ts';
import { isRequest } from '../../verbs/patterns.ts';
import type { RowState } from './record.ts';

/** A request that the job does not know waits this long for the known one, beside which it may be a heartbeat. */
const UNKNOWN_HELD_MS = 1_000;
/** After these errors it is known what was done. After any other, an input may have been given unseen. */
const ORDERLY =
  /^(refused|form_invalid|not_taken|blocked|not_found|ambiguous|wrong_target|unconfirmed|dead_ref|usage)$/;

/** What the job's code says of the verb that is about to run. */
export interface Intent {
  /** A login is no write of the row, and a script's writes get no verdict. */
  kind: 'acts' | 'navigates' | 'reads' | 'scripts' | 'logs in';
  /** An `expect` follows it, with these requests. */
  sends?: string[];
  /** The job marks none of its writes, so any action may be one. */
  isUnmarked?: boolean;
}

interface Progress extends Intent {
  /** Its last input is being given. */
  submits?: Submits;
  /** How many writes have left since. */
  passed: number;
  isKnownSent?: boolean;
}

/** Whether the answers show that the site has taken none of the writes. */
const wereRefused = (writes: Write[]): boolean =>
  writes.every(
    ({ status = 0, error }) =>
      (status >= (writes.length > 1 ? 400 : 200) && status < 500) || error?.includes('CONNECTION_REFUSED'),
  );

function mayHaveWritten(verb: Progress, acted: Acted | undefined, error: SzkrabokError | undefined): boolean {
  const { kind, sends, submits, passed, isUnmarked } = verb;
  const { writes = [], isSave, usedSocket, doubt } = acted ?? {};
  if (kind === 'logs in' || kind === 'reads') return false;
  if (kind !== 'acts') return passed > 0 || (!error && sends !== undefined);
  if (error?.code === 'refused') return !wereRefused(writes);
  if (error?.code === 'write_denied') return passed > 0;
  if (writes.length > 0) return true;
  if (error)
    return submits !== undefined && (passed > 0 || (Boolean(sends ?? isUnmarked) && !ORDERLY.test(error.code)));
  // A write that was expected and not seen may come late, or go another way, unless the page says why it has sent none.
  return Boolean(isSave || (sends ? passed > 0 || sends.length === 0 || !doubt : isUnmarked && usedSocket));
}

export class RowWrites {
  /** A write has, or may have, been taken by the site. */
  isTaken = false;
  /** The record says that the row is writing. */
  isNoted = false;
  /** The writes that were kept from leaving: since the verb's last input, and before. */
  stopped: HeldWrite[] = [];
  readonly stoppedEarlier: HeldWrite[] = [];
  /** In a dry run: the verb was not done, since its write could not have been stopped. */
  isUnseen = false;
  /** The page has opened a WebSocket. */
  hasSocket = false;
  private verb: Progress = { kind: 'reads', passed: 0 };
  private hasActed = false;

  private noting: Promise<void> | undefined;

  constructor(
    private readonly note: (state: RowState) => Promise<void>,
    readonly isDry = false,
  ) {}

  begin(intent: Intent): void {
    this.stoppedEarlier.push(...this.stopped.splice(0));
    this.verb = { ...intent, passed: 0 };
    this.hasActed ||= intent.kind === 'acts' || intent.kind === 'scripts';
  }

  private noteWriting(): Promise<void> {
    this.isNoted = true;
    return (this.noting ??= this.note('writing'));
  }

  /** Takes the note back, unless a write may have arrived. */
  async noteIdle(): Promise<void> {
    if (!this.isNoted || this.isTaken) return;
    [this.isNoted, this.noting] = [false, undefined];
    await this.note('open');
  }

  /** Whether the verb is the write that a dry run ends at. */
  get hasReachedWrite(): boolean {
    const { sends, isUnmarked, submits, kind } = this.verb;
    const isMeant = sends || (isUnmarked && (submits || kind === 'scripts'));
    return (
      this.isDry &&
      (this.isUnseen || this.stopped.some(({ aside, isDocument }) => isDocument || (isMeant && aside !== 'incidental')))
    );
  }

  /** The verb would have sent something that the job does not know, and has sent nothing. */
  get wasStopped(): boolean {
    return !this.isDry && this.stopped.length > 0 && this.verb.passed === 0;
  }

  /** The note is made before the input, since a browser that loses its keeper lets a held request go. */
  async beforeLastInput(tab: Tab, submits: Submits): Promise<void> {
    const { verb } = this;
    tab.call.signal.throwIfAborted();
    if (verb.kind !== 'acts') return;
    this.stoppedEarlier.push(...this.stopped.splice(0));
    this.isUnseen =
      this.isDry &&
      Boolean(
        verb.sends ? verb.sends.length === 0 : submits === 'save' || (submits && verb.isUnmarked && this.hasSocket),
      );
    if (this.isUnseen) throw new SzkrabokError('denied', 'A dry run does not write.');
    if (verb.sends || verb.isUnmarked) await this.noteWriting();
    if (verb.submits === undefined) verb.passed = 0;
    verb.submits = submits;
  }

  private async isExpected(write: HeldWrite): Promise<boolean> {
    const { verb } = this;
    if (!verb.sends?.length || verb.submits === undefined || verb.isKnownSent) return true;
    verb.isKnownSent = verb.sends.some((pattern) => isRequest(pattern, write));
    if (write.aside && !write.isDocument) return true;
    return until(write.isDocument ? 0 : UNKNOWN_HELD_MS, () => verb.isKnownSent === true);
  }

  /** For the request gate. */
  async mayLeave(write: HeldWrite, byPolicy: () => Promise<boolean>): Promise<boolean> {
    const { verb } = this;
    if (verb.kind === 'logs in') return true;
    if (this.isDry || !(await this.isExpected(write))) return (this.stopped.push(write), false);
    if (!(await byPolicy())) return false;
    const isPagesOwn = write.aside === 'incidental' || (!write.isDocument && !this.hasActed);
    if (isPagesOwn) return true;
    if (verb.kind !== 'navigates' || write.isDocument) verb.passed++;

    const noted = this.noteWriting().then(() => true, ignoreBecause('the row fails at its next note'));
    return (await noted) === true;
  }

  /** `acted` is missing if the verb took no action, and `error` if it succeeded. */
  end(acted: Acted | undefined, error?: SzkrabokError): void {
    if (!this.isDry && !this.wasStopped) this.isTaken ||= mayHaveWritten(this.verb, acted, error);
  }
}
