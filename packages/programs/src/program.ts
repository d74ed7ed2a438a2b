/** One run of a program. It goes on only while a call of its client waits for it. */
import { EventEmitter, once } from 'node:events';
import { Call, type ErrorCode, explainError, SzkrabokError } from '@szkrabok/driver';
import { type Host, interpret } from './engine/engine.ts';
import type { Answer, Ending, VerbCall } from './engine/messages.ts';
import { KnownRows } from './rows/known-rows.ts';
import { Browsing } from './run/browsing.ts';
import { timeOf } from './run/limits.ts';
import { Transcript } from './run/transcript.ts';
import { VERBS } from './verbs/index.ts';
import type { Context } from './verbs/verb.ts';

const MOST_CALLS = 20_000;
/** A loop that only asks the same again is ended after this long, as one that only computes is. */
const SPINNING_MS = 3_000;
const PROGRESS_MS = 5_000;

/** Carries out each of a program's verbs, by calling `run`. A job has one. */
export type Guide = (asked: VerbCall, run: (args: unknown[]) => Promise<Answer>, program: Program) => Promise<Answer>;

export interface Setting {
  args: Record<string, unknown>;
  profile: string | undefined;
  guide?: Guide;
}

export class Program {
  readonly browsing: Browsing;
  readonly ended: Promise<Ending>;
  ending: Ending | undefined;
  readonly context: Context;
  readonly transcript: Transcript;
  private readonly stopping = new AbortController();
  private readonly events = new EventEmitter<{ paused: []; resumed: [] }>();
  private progressAt = performance.now();
  /** The readings since the last action. */
  private readonly readings = new Set<string>();
  private repeatingSince = Infinity;

  constructor(
    call: Call,
    readonly code: string,
    private readonly setting: Setting,
    /** From this time on, it begins nothing new. */
    private pausesAt: number,
  ) {
    const [{ signal }, { args, profile }] = [this.stopping, setting];
    this.transcript = new Transcript(code, args, call.client.history);
    const browsing = (this.browsing = new Browsing(call, profile, signal, () => this.mayGoOn(), !setting.guide));
    this.context = { browsing, rows: new KnownRows(browsing), texts: new Set() };
    const verbs = Object.keys(VERBS);
    const start = { code, args, verbs, reading: verbs.filter((name) => VERBS[name]?.reads && name !== 'evaluate') };
    const host: Host = {
      signal,
      answer: (asked) => this.answer(asked),
      print: (values) => browsing.log.printed.push(values),
    };
    this.ended = interpret(start, host).then(({ value, fault }) => {
      // A program that is stopped from outside has no stack to give its line.
      const line = fault?.line ?? (signal.aborted ? browsing.said.line : undefined);
      this.transcript.end(fault);
      return (this.ending = { value, fault: fault && { ...fault, line } });
    });
  }

  stop(code: ErrorCode, message: string): void {
    this.stopping.abort(new SzkrabokError(code, message));
  }

  get wasStopped(): boolean {
    return this.stopping.signal.aborted;
  }

  /** Lets it go on until that time. Resolves when it has ended or paused. */
  async runUntil(call: Call, pausesAt: number): Promise<unknown> {
    [this.browsing.call, this.pausesAt] = [call, pausesAt];
    const waiting = new AbortController();
    const paused = once(this.events, 'paused', { signal: waiting.signal });
    this.events.emit('resumed');
    return Promise.race([this.ended, paused]).finally(() => waiting.abort());
  }

  private async mayGoOn(): Promise<void> {
    const { signal } = this.stopping;
    while (timeOf(this.browsing.call) >= this.pausesAt) {
      const address = (await this.browsing.tab())?.page.url();
      const resumed = once(this.events, 'resumed', { signal });
      this.events.emit('paused');
      await resumed;
      if (address !== (await this.browsing.tab())?.page.url())
        this.stop(
          'page_reloaded',
          'The tab has gone to another page while the program was paused, so it did not go on.',
        );
    }
    signal.throwIfAborted();
  }

  /** Ends a program that calls verbs without end. */
  private limit({ verb, args }: VerbCall, call: number): void {
    const [now, asked] = [performance.now(), JSON.stringify([verb, args])];
    if (!VERBS[verb]?.reads) this.readings.clear();
    this.repeatingSince = this.readings.has(asked) ? Math.min(this.repeatingSince, now) : Infinity;
    if (VERBS[verb]?.reads) this.readings.add(asked);
    if (now - this.repeatingSince > SPINNING_MS)
      this.stop(
        'timeout',
        `It did nothing but repeat ${verb}() for ${SPINNING_MS / 1000} s, and was ended. To wait for something, use wait().`,
      );
    if (call > MOST_CALLS) this.stop('too_large', `It called more than ${MOST_CALLS} verbs, and was ended.`);
  }

  private async answer(asked: VerbCall): Promise<Answer> {
    const { browsing, context } = this;
    const { verb, args, line } = asked;
    const call = browsing.said.call + 1;
    browsing.said = { what: verb, line, call, reads: VERBS[verb]?.reads };
    this.limit(asked, call);
    if (performance.now() - this.progressAt > PROGRESS_MS) {
      this.progressAt = performance.now();
      browsing.call.progress(`Line ${line}: ${verb}`);
    }
    const run = async (given: unknown[]): Promise<Answer> => (await VERBS[verb]?.run(context, given)) ?? {};
    try {
      const answering = (): Promise<Answer> => this.setting.guide?.(asked, run, this) ?? run(args);
      return browsing.mask(await this.transcript.note(asked, answering));
    } catch (error) {
      const failure = explainError(error);
      const { code, message } = failure;
      browsing.noteFailure(failure);
      return { fault: { code, call, message: browsing.mask(message) } };
    } finally {
      if (verb !== 'fill' && !VERBS[verb]?.reads) context.lastField = undefined;
    }
  }
}
