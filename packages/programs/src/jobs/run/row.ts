/** Runs a job for one row, in one tab. */
import {
  Call,
  type ErrorCode,
  explainError,
  OperationError,
  quote,
  SzkrabokError,
  withoutRefs,
} from '@szkrabok/driver';
import { Program } from '../../program.ts';
import { isNothing } from '../../reply/values.ts';
import type { Browsing } from '../../run/browsing.ts';
import { markAsJob } from '../../run/transcript.ts';
import { UNPROVEN } from '../file/header.ts';
import type { CallSite } from '../file/outline.ts';
import { checkInput, type Values } from '../input/rows.ts';
import { markSuccesses } from '../save/success.ts';
import type { Change } from './diagnose.ts';
import { describeDryRun, openDryTab } from './dry-run.ts';
import { type GuidedRow, JobGuide } from './job-guide.ts';
import type { LoadedJob } from './loaded-job.ts';
import { describeMend, type Mend } from './mends.ts';
import type { RowWrites } from './row-writes.ts';

const DEEPEST = 5;

export interface RowOutcome {
  status: 'done' | 'refused' | 'no_results' | 'failed' | 'unsure' | 'skipped' | 'not_run';
  code?: ErrorCode;
  /** The site's words, or why the row is not done. */
  message?: string;
  /** Where in the job it stopped. */
  line?: number;
  value?: unknown;
  printed?: unknown[][];
  hasWritten?: boolean;
}

/** What a row needs of its run. */
export interface RowsRun {
  caller: Call;
  /** Aborts when the run is to end. */
  signal: AbortSignal;
  /** The picks that have worked. */
  mends: Mend[];
  notes: Set<string>;
  mayGoOn(): Promise<void>;
  jobNamed(name: string, from: LoadedJob): LoadedJob;
  /** Waits until no other row is trying a pick. */
  takeTurnToMend(): Promise<Disposable>;
  /** Reports the change, and waits for a pick. */
  askForPick(change: Change, job: LoadedJob, browsing: Browsing): Promise<string>;
}

export class RowRun implements GuidedRow {
  private readonly call: Call;
  private readonly trials: Mend[] = [];
  private turn: Disposable | undefined;
  private depth = 0;
  /** A write of the row is known to have worked. */
  private hasSucceeded = false;
  private doubt: string | undefined;
  private says: string | undefined;
  /** The verb at which the innermost job has stopped. */
  private stoppedAt: Browsing['said'] | undefined;

  constructor(
    lane: Call,
    private readonly profile: string,
    private readonly run: RowsRun,
    readonly writes: RowWrites,
    private readonly isLogin = false,
  ) {
    const beforeLastInput = writes.beforeLastInput.bind(writes);
    this.call = new Call(lane.client, { profile }, { ...lane.options, beforeLastInput });
  }

  get ownsTab(): boolean {
    return this.call.client !== this.run.caller.client;
  }

  get mends(): Mend[] {
    return [...this.run.mends, ...this.trials];
  }

  mayGoOn(): Promise<void> {
    return this.run.mayGoOn();
  }

  async resolve(change: Change, tried: Mend[], job: LoadedJob, site: CallSite, browsing: Browsing): Promise<void> {
    await this.writes.noteIdle();
    this.turn ??= await this.run.takeTurnToMend();
    if (this.run.mends.some((mend) => !tried.includes(mend))) return void (this.trials.length === 0 && this.endTurn());
    this.trials.push({ job, site, wanted: change.wanted, pick: await this.run.askForPick(change, job, browsing) });
  }

  private endTurn(): void {
    this.turn?.[Symbol.dispose]();
    this.turn = undefined;
  }

  async prove(): Promise<void> {
    this.hasSucceeded = true;
    for (const mend of this.trials.splice(0)) {
      const { changes } = mend.job as LoadedJob;
      this.run.mends.push(mend);
      changes.mend(this.run.mends, mend);
      this.run.notes.add(await changes.save(describeMend(mend)));
    }
    this.endTurn();
  }

  async nested(from: LoadedJob, name: unknown, given: unknown): Promise<unknown> {
    if (this.depth >= DEEPEST) throw new SzkrabokError('too_large', `Jobs may call one another only ${DEEPEST} deep.`);
    const job = this.run.jobNamed(String(name), from);
    const [row] = checkInput(job, (given ?? {}) as Values, undefined, Object.keys(this.call.settings.secrets)).rows;
    return (await this.perform(job, row?.args ?? {})).value;
  }

  /** A job that was saved without having run gets its `expect` lines from its first success. */
  private async learn(job: LoadedJob, { transcript }: Program): Promise<void> {
    const steps = this.call.client.history?.steps;
    const tag = job.code.indexOf(` * ${UNPROVEN}\n`);
    if (!job.isUnproven || !steps || tag < 0 || this.writes.isDry) return;
    const wereAllMade = [...job.outline.calls.keys()].every((at) => transcript.calls.some((call) => call.at === at));
    if (!wereAllMade && !this.writes.isTaken) return;
    job.isUnproven = false;
    const hide = (text: string): string => this.call.client.driver.masker.rewrite(text, () => '*');
    markSuccesses(job.changes.code, job.outline, transcript, steps, {
      values: Object.values(transcript.args).flat().map(String),
      hide,
      isFinal: true,
    });
    job.changes.code.remove(tag, tag + ` * ${UNPROVEN}\n`.length);
    this.run.notes.add(await job.changes.save('it now says what its success looks like'));
  }

  private async perform(job: LoadedJob, args: Values): Promise<Pick<RowOutcome, 'value' | 'printed'>> {
    const guide = new JobGuide(this, job, job.logsIn, this.isLogin);
    const program = new Program(
      this.call,
      job.code,
      { args, profile: this.profile, guide: guide.answer.bind(guide) },
      Infinity,
    );
    for (const value of Object.values(args).flat()) if (typeof value === 'string') program.context.texts.add(value);
    // A write that is under way is seen to its end, so that the row need not be left unsure.
    const stop = (): void =>
      void (this.writes.isNoted || program.stop('cancelled', explainError(this.run.signal.reason).message));
    this.run.signal.addEventListener('abort', stop);
    this.depth++;
    const { value, fault } = await program.ended.finally(
      () => (this.depth--, this.run.signal.removeEventListener('abort', stop)),
    );
    markAsJob(program.transcript, this.call.client.history);
    const { log, said } = program.browsing;
    for (const note of log.notes) if (guide.empty === undefined) this.run.notes.add(note);
    if (fault) {
      this.stoppedAt ??= { ...said, line: fault.line };
      const isOurs = fault.call !== undefined || program.wasStopped || /^(timeout|too_large)$/.test(fault.code ?? '');
      throw new OperationError((isOurs && (fault.code as ErrorCode)) || 'code_failed', fault.message, {
        line: fault.line,
      });
    }
    [this.doubt, this.says] = [this.doubt ?? guide.doubt, guide.says ?? this.says];
    for (const { what, verdict, why } of log.outcomes)
      if (verdict === 'refused') this.call.client.notices.add(`The job went on after ${what} was refused: ${why}`);
    const hasValue = !isNothing(value) && value !== null && String(value) !== '';
    const hasPrinted = log.printed.flat().some((each) => String(each) !== '');
    const isFruitless = !hasValue && !hasPrinted && !this.writes.isTaken && !this.isLogin && this.depth === 0;
    if (isFruitless && (guide.empty !== undefined || (job.hasMarks && !guide.hasPassed && !this.writes.isDry)))
      throw new SzkrabokError(
        'no_results',
        guide.empty ? `The page says ${quote(guide.empty)}.` : 'It found nothing to read or to act on.',
      );
    if (guide.doubt === undefined) await this.learn(job, program);
    return { value: isNothing(value) ? undefined : value, ...(log.printed.length > 0 && { printed: log.printed }) };
  }

  private async failure(thrown: unknown): Promise<RowOutcome> {
    const { writes, call, stoppedAt } = this;
    const { code, message } = explainError(thrown);
    const line = thrown instanceof OperationError ? (thrown.data.line as number | undefined) : undefined;

    if (writes.hasReachedWrite)
      return { status: 'not_run', message: await describeDryRun(writes, stoppedAt, call.client.driver.masker) };
    const why = withoutRefs(message.split('\n', 1).join());
    if (writes.isTaken)
      return {
        status: 'unsure',
        code,
        line,
        message: `${this.hasSucceeded ? 'It stopped after a write that worked, which a retry would repeat' : 'A write may have arrived'}. ${why}`,
      };
    const status = code === 'no_results' || code === 'refused' ? code : code === 'cancelled' ? 'not_run' : 'failed';
    return { status, code, line, message: why };
  }

  /** Never rejects. */
  async outcome(job: LoadedJob, args: Values): Promise<RowOutcome> {
    const { writes, call } = this;
    try {
      const member = await call.member();
      // A question that is open in the tab is not the job's to answer.
      if (member.current?.dialog) member.choose(await member.browser.newTab());
      using guard = await member.browser.gate.guardWrites(member, writes.mayLeave.bind(writes));
      await using dryTab = writes.isDry ? await openDryTab(member, writes) : undefined;
      const result = await this.perform(job, args);
      if (writes.isDry)
        return {
          ...result,
          status: 'not_run',
          message: await describeDryRun(writes, undefined, call.client.driver.masker),
        };
      if (this.doubt !== undefined)
        return {
          ...result,
          status: 'unsure',
          code: 'unconfirmed',
          message: `Nothing shows that it worked: ${this.doubt || 'its last action changed nothing'}.`,
        };
      await this.prove();
      return { ...result, status: 'done', message: this.says, hasWritten: writes.isTaken };
    } catch (error) {
      return await this.failure(error);
    } finally {
      this.endTurn();
    }
  }
}
