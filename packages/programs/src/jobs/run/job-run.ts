/** One run of a job, over its rows. It goes on only while a call waits for it. */
import { EventEmitter, once } from 'node:events';
import { asRef, type Call, type ErrorCode, explainError, resolve, SzkrabokError } from '@szkrabok/driver';
import { Mutex } from 'es-toolkit';
import type { Browsing } from '../../run/browsing.ts';
import { timeOf } from '../../run/limits.ts';
import { findJob, type Folders } from '../file/store.ts';
import type { Input, InputRow } from '../input/rows.ts';
import { targetFor } from './candidates.ts';
import type { Change } from './diagnose.ts';
import { handOver, newLane, ownLane } from './lanes.ts';
import { load, type LoadedJob } from './loaded-job.ts';
import { Logins } from './log-in.ts';
import type { Mend } from './mends.ts';
import { mayHaveWritten, recordFile, refuseIfUnknown, RowRecord, type RowState } from './record.ts';
import { RowWrites } from './row-writes.ts';
import { type RowOutcome, RowRun, type RowsRun } from './row.ts';

const FAILURES_IN_A_ROW = 3;
/** Playwright keeps a tab's requests in memory until the tab closes. */
const ROWS_IN_A_TAB = 50;
/** After these, the next row would fare no better. */
const STOPPING =
  /^(logged_out|login_failed|needs_code|site_changed|bad_state|bad_config|taken_over|write_denied|cancelled)$/;
const CUT_OFF = 'An earlier run ended after its write may have left.';

export interface Choices {
  again?: boolean;
  unsure?: 'retry' | 'done';
  tabs?: number;
  dryRun?: boolean;
}

export type RowResult = InputRow & RowOutcome & { hasRun?: boolean; news?: string[] };

export interface Waiting {
  change: Change;
  file: string;
  line: number | undefined;
  what: string;
}

export class JobRun implements RowsRun {
  readonly results: RowResult[];
  readonly notes: Set<string>;
  readonly mends: Mend[] = [];
  readonly logins: Logins;
  readonly signal: AbortSignal;
  readonly ended: Promise<void>;
  hasEnded = false;
  /** The change that it waits for a pick for. */
  waiting: Waiting | undefined;
  readonly events = new EventEmitter<{ halted: []; resumed: [pick?: string]; row: [RowResult] }>().setMaxListeners(0);
  private readonly stopping = new AbortController();
  private readonly mending = new Mutex();
  private readonly jobs = new Map<string, LoadedJob>();
  private failures = 0;

  constructor(
    /** The latest call that waits for it. */
    public caller: Call,
    readonly job: LoadedJob,
    input: Input,
    readonly choices: Choices,
    private readonly place: { profile: string; folders: Folders },
    private pausesAt: number,
  ) {
    this.results = input.rows.map((row) => ({ ...row, status: 'not_run' }));
    this.notes = new Set(input.notes);
    this.signal = this.stopping.signal;
    this.logins = new Logins(job, place.profile, this);
    this.ended = this.runAll()
      .catch((error: unknown) => this.stopping.abort(explainError(error)))
      .finally(() => (this.hasEnded = true));
  }

  get hasRows(): boolean {
    return this.results[0]?.number !== undefined;
  }

  /** Why it has ended before its last row. */
  get stoppedBy(): SzkrabokError | undefined {
    return this.signal.reason as SzkrabokError | undefined;
  }

  stop(code: ErrorCode, message: string): void {
    this.stopping.abort(new SzkrabokError(code, message));
  }

  /** Lets it go on until that time. Resolves when it has ended, paused, or met a change. */
  async runUntil(caller: Call, pausesAt: number, pick?: string): Promise<unknown> {
    [this.caller, this.pausesAt] = [caller, pausesAt];
    const over = new AbortController();
    const halted = once(this.events, 'halted', { signal: over.signal });
    if (pick !== undefined) this.waiting = undefined;
    this.events.emit('resumed', pick);
    return Promise.race([this.ended, halted]).finally(() => over.abort());
  }

  private async halt(): Promise<string | undefined> {
    const resumed = once(this.events, 'resumed', { signal: this.signal });
    this.events.emit('halted');
    const [pick] = await resumed.catch(() => Promise.reject(this.stoppedBy));
    return pick as string | undefined;
  }

  async mayGoOn(): Promise<void> {
    while (this.waiting || timeOf(this.caller) >= this.pausesAt) await this.halt();
    if (this.signal.aborted) throw new SzkrabokError('cancelled', 'The run was stopped.');
  }

  jobNamed(name: string, from: LoadedJob): LoadedJob {
    const job = this.jobs.get(name) ?? load(findJob(this.place.folders, name, from));
    this.jobs.set(name, job);
    return job;
  }

  async takeTurnToMend(): Promise<Disposable> {
    await this.mending.acquire();
    return { [Symbol.dispose]: () => this.mending.release() };
  }

  async askForPick(change: Change, { file }: LoadedJob, browsing: Browsing): Promise<string> {
    await this.mayGoOn();
    const tab = await browsing.tab();
    const address = tab?.page.url();
    handOver(tab, this.caller.client);
    this.waiting = { change, file, line: browsing.said.line, what: browsing.said.what };
    let pick: string | undefined;
    while (pick === undefined) pick = await this.halt();
    if (tab?.page.url() !== address)
      throw new SzkrabokError('site_changed', 'The tab has left the page where the job stopped. Run it again.');
    const { missed } = change;
    if (!missed || !asRef(pick)) return pick;
    const view = await this.caller.tab();
    return (await targetFor(view, await resolve(view, pick), missed)) ?? pick;
  }

  /** The outcome of a row that need not run, or must not. */
  private settled(earlier: RowState | undefined): RowOutcome | undefined {
    const { again, unsure } = this.choices;
    const isUnsure = earlier === 'writing' || (earlier === 'unsure' && this.hasRows);
    if (again) return undefined;
    if (isUnsure && unsure === undefined) return { status: 'unsure', code: 'unconfirmed', message: CUT_OFF };
    return (isUnsure ? unsure === 'done' : earlier === 'done' && this.hasRows) ? { status: 'skipped' } : undefined;
  }

  private async runAll(): Promise<void> {
    const { job, results, choices, place } = this;
    const record = await RowRecord.open(recordFile(place.profile, job.name), job);
    try {
      const rows = record.find(results).map((found, index) => ({ ...found, result: results[index] as RowResult }));
      const queue = rows.filter(
        ({ result, earlier }) => Object.assign(result, this.settled(earlier)).status === 'not_run',
      );
      if (this.hasRows && !choices.again)
        await refuseIfUnknown(
          record,
          job.name,
          place.profile,
          queue.flatMap(({ result, earlier }) => (earlier ? [] : result)),
        );
      const keysIn = (some: typeof rows): string[] =>
        some.filter(({ earlier }) => mayHaveWritten(earlier)).map(({ key }) => key);
      if (!choices.dryRun) {
        // So that a run which repeats rows, and is cut off, can be finished without repeating them once more.
        await record.note(keysIn(queue), 'open');
        await record.note(
          keysIn(rows.filter(({ result, earlier }) => result.status === 'skipped' && earlier !== 'done')),
          'done',
        );
      }
      if (choices.dryRun) queue.splice(1);
      const count = Math.min(choices.tabs ?? 1, queue.length);
      if (count > 0) await this.caller.member();
      const jobRun = { name: job.name, rows: queue.length };
      const goesOn = (): boolean => queue.length > 0 && !this.signal.aborted;
      const lanes = Array.from({ length: count }, async () => {
        while (goesOn()) {
          await using lane =
            this.hasRows || choices.dryRun
              ? newLane(this.caller, jobRun, place.profile, job.isUnproven === true)
              : ownLane(this.caller, jobRun, place.profile);
          for (let done = 0; done < ROWS_IN_A_TAB && goesOn(); done++) {
            const { key, result, earlier } = queue.shift() as (typeof queue)[number];
            await this.runRow(lane.call, result, (state) => record.note(choices.dryRun ? [] : [key], state));
            await this.noteResult(lane.call, result, earlier === 'failed');
          }
        }
      });
      await Promise.all(lanes.map((lane) => lane.catch((error: unknown) => this.stopping.abort(explainError(error)))));
    } finally {
      await record.close();
    }
  }

  private async runRow(lane: Call, result: RowResult, note: (state: RowState) => Promise<void>): Promise<void> {
    const { dryRun } = this.choices;
    const attempt = (): Promise<RowOutcome> =>
      new RowRun(lane, this.place.profile, this, new RowWrites(note, dryRun)).outcome(this.job, result.args);
    const began = performance.now();
    let outcome = await attempt();
    if (outcome.code === 'logged_out' && outcome.status === 'failed') {
      const { line } = outcome;
      const renewing = async (): Promise<void> => this.logins.renew(lane, began);
      outcome = await renewing().then(attempt, (error: unknown) => ({
        status: 'failed',
        line,
        code: explainError(error).code,
        message: explainError(error).message,
      }));
    }
    const { status } = outcome;
    Object.assign(result, outcome, { hasRun: true });
    const isReading =
      status === 'done' &&
      this.job.onlyReads &&
      !outcome.hasWritten &&
      (outcome.value ?? outcome.printed) !== undefined;
    await note(
      isReading || status === 'not_run' ? 'open' : status === 'done' || status === 'unsure' ? status : 'failed',
    );
  }

  /** Rows that have failed before do not stop the run, or they would keep it from ever reaching the rest. */
  private async noteResult(lane: Call, result: RowResult, hasFailedBefore: boolean): Promise<void> {
    const { status, code, message = '' } = result;
    this.events.emit('row', result);
    const news = lane.client.notices.takeLasting();
    if (this.hasRows) result.news = news;
    else for (const text of news) this.notes.add(text);
    if (status === 'done') this.logins.noteRowDone();
    if (status === 'done') this.failures = 0;
    else if (status !== 'no_results' && (!hasFailedBefore || status === 'unsure')) this.failures++;
    // After a row whose login ended with its write, the next row logs in.
    const isFinal = STOPPING.test(code ?? '') && !(code === 'logged_out' && status === 'unsure');
    if (!code || this.signal.aborted || !(isFinal || this.failures >= FAILURES_IN_A_ROW)) return;
    this.stop(code, isFinal ? message : `${FAILURES_IN_A_ROW} rows in a row were not done.`);
    handOver(await lane.currentTab(), this.caller.client);
  }
}
