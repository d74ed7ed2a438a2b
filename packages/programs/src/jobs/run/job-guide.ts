/** Carries out one job's verbs for one row, and stops where the site is not as the job knows it. */
import { allOf, explainError, SzkrabokError } from '@szkrabok/driver';
import { omitBy } from 'es-toolkit';
import type { Answer, VerbCall } from '../../engine/messages.ts';
import type { Program } from '../../program.ts';
import type { Browsing } from '../../run/browsing.ts';
import { VERBS } from '../../verbs/index.ts';
import { generalPath, requestOf } from '../../verbs/patterns.ts';
import type { CallSite } from '../file/outline.ts';
import { Change, checkLogin, checkStatus, explainMiss, explainRefusal, missIn, wordsForEmpty } from './diagnose.ts';
import type { LoadedJob } from './loaded-job.ts';
import { fieldsBefore, type Mend, mended, mendedSends, SKIP, withoutFields } from './mends.ts';
import type { Intent, RowWrites } from './row-writes.ts';

type Run = (args: unknown[]) => Promise<Answer>;

/** What a guide needs of the row that it works for. */
export interface GuidedRow {
  writes: RowWrites;
  readonly mends: Mend[];
  /** Its tab is the run's, and not the caller's. */
  readonly ownsTab: boolean;
  /** Resolves when the row may take its next action. */
  mayGoOn(): Promise<void>;
  /** Resolves when the step is worth trying again. It was tried with the mends in `tried`. */
  resolve(change: Change, tried: Mend[], job: LoadedJob, site: CallSite, browsing: Browsing): Promise<void>;
  /** The steps so far have had their effect. */
  prove(): Promise<void>;
  nested(from: LoadedJob, name: unknown, args: unknown): Promise<unknown>;
}

const KINDS: Record<string, Intent['kind']> = {
  ...{ goto: 'navigates', back: 'navigates', login: 'logs in', evaluate: 'scripts' },
  ...{ expect: 'reads', wait: 'reads', screenshot: 'reads' },
};
/** These end the job even if its code catches them. */
const FINAL = /^(logged_out|cancelled|bad_state)$/;

export class JobGuide {
  /** Why it cannot be told whether the job worked. */
  doubt: string | undefined;
  says: string | undefined;
  /** An `expect` has passed. */
  hasPassed = false;
  /** The page's words, if the last list that was read is empty. */
  empty: string | undefined;
  private isDoubtFinal = false;
  private doubtsWrite = false;
  private hasBegun = false;
  private hasMoved = false;
  private readonly filled = new Set<string>();

  constructor(
    private readonly row: GuidedRow,
    private readonly job: LoadedJob,
    /** It logs in by itself, so a login page is no obstacle until it has. */
    private logsIn: boolean,
    private readonly isLoginJob: boolean,
  ) {}

  async answer(asked: VerbCall, run: Run, program: Program): Promise<Answer> {
    try {
      return await this.carryOut(asked, run, program.browsing);
    } catch (thrown) {
      const { code, message } = explainError(thrown);
      if (FINAL.test(code)) program.stop(code, message);
      throw thrown;
    }
  }

  private async carryOut({ verb, args, at = NaN }: VerbCall, run: Run, browsing: Browsing): Promise<Answer> {
    const { row, job } = this;
    const site = job.outline.calls.get(at);
    const kind = this.isLoginJob ? 'logs in' : (KINDS[verb] ?? (VERBS[verb]?.reads ? 'reads' : 'acts'));
    if (verb === 'job') {
      this.hasBegun = true;
      return { value: await row.nested(job, args[0], args[1]) };
    }
    if (!this.hasBegun && verb !== 'goto')
      await this.carryOut(
        { verb: 'goto', args: [job.site] },
        async ([url]) => (await browsing.prepare('nav_goto', { url }), {}),
        browsing,
      );
    const { what } = browsing.said;
    for (let entered = 0; ;) {
      if (verb !== 'expect' && (kind !== 'reads' || !row.writes.isNoted)) await row.mayGoOn();
      browsing.said.what = what;
      // Another row may add one meanwhile.
      const { mends } = row;
      row.writes.begin({ kind, sends: site?.expect && mendedSends(mends, site), isUnmarked: !job.hasMarks });
      const given = this.argumentsFor(verb, args, site);
      try {
        return await this.attempt(verb, verb === 'fill' ? withoutFields(entered, given) : given, site, run, browsing);
      } catch (thrown) {
        const error = await this.explain(explainError(thrown), mends, site, browsing);
        const isCaught = site?.path.some(
          (node, depth) => node.type === 'TryStatement' && node.handler && node.block === site.path[depth + 1],
        );
        if (!(error instanceof Change) || !site || isCaught) throw error;
        entered = fieldsBefore(error.missed, given);
        const isSkipped = (): boolean => row.mends.some((mend) => mend.site === site && mend.pick === SKIP);
        if (!isSkipped()) await row.resolve(error, mends, job, site, browsing);
        if (isSkipped()) return {};
      }
    }
  }

  private argumentsFor(verb: string, given: unknown[], site: CallSite | undefined): unknown[] {
    const [first, ...rest] = mended(this.row.mends, site, given);
    if (
      verb === 'goto' &&
      typeof first === 'string' &&
      (first.startsWith('/') || (!this.hasBegun && /^[?#.]/.test(first)))
    )
      return [new URL(first, this.job.site).href, ...rest];
    const write = verb === 'expect' && [...this.job.outline.calls.values()].find(({ expect }) => expect === site?.node);
    const sends = write ? mendedSends(this.row.mends, write) : [];
    if (sends.length > 0) return [{ ...(first as object), sends }];
    if (/^(type|select)$/.test(verb)) this.filled.add(String(first));
    if (verb !== 'fill' || typeof first !== 'object' || first === null) return given.length > 0 ? [first, ...rest] : [];
    for (const target of Object.keys(first)) this.filled.add(target);
    // A field whose optional parameter is not given stays as it is.
    const hasOptional = this.job.params.some(({ isOptional }) => isOptional);
    return [omitBy(first as Record<string, unknown>, (value) => hasOptional && value === null), ...rest];
  }

  private async attempt(
    verb: string,
    args: unknown[],
    site: CallSite | undefined,
    run: Run,
    browsing: Browsing,
  ): Promise<Answer> {
    const { writes } = this.row;
    const reads = VERBS[verb]?.reads;
    if (reads && this.hasMoved) await this.checkLogin(browsing);
    if (verb === 'goto' && !this.hasBegun) await this.leaveDocument(String(args[0]), browsing);
    const before = browsing.acted;
    const acted = (): Browsing['acted'] | undefined => (browsing.acted === before ? undefined : browsing.acted);
    const answer = await run(args).catch((error: unknown) => {
      writes.end(acted(), explainError(error));
      throw error;
    });
    writes.end(acted());
    if (writes.hasReachedWrite || writes.wasStopped) throw new SzkrabokError('denied', 'It was not sent.');
    this.hasMoved ||= acted() !== undefined;
    if (verb === 'login') this.logsIn = false;
    else if (verb === 'goto') await this.arrive(site, browsing, () => run(args));
    else if (verb === 'rows') await this.checkRows(answer, args, browsing);
    else if (verb === 'expect') await this.noteSuccess(browsing);
    else this.noteVerdict(acted());
    return answer;
  }

  private async checkLogin(browsing: Browsing): Promise<void> {
    this.hasMoved = false;
    if (!this.logsIn && !this.isLoginJob) await checkLogin(browsing, this.job);
  }

  /** If the page before the job has unsaved changes, a row's may go, and the caller's keeps its tab. Says whether there is a new one. */
  private async leaveUnsaved(browsing: Browsing): Promise<boolean> {
    const { ownsTab } = this.row;
    if ((await browsing.tab())?.dialog?.type() !== 'beforeunload') return false;
    await browsing.prepare('interact_dialog', { accept: ownsTab });
    browsing.confirm();
    const member = await browsing.call.member();
    if (!ownsTab) member.choose(await member.browser.newTab());
    return !ownsTab;
  }

  /** An address that differs only after its `#` loads nothing, and the form would keep what the last row has entered. */
  private async leaveDocument(address: string, browsing: Browsing): Promise<void> {
    const [document, route] = address.split('#');
    if (route === undefined || (await browsing.tab())?.page.url().split('#')[0] !== document) return;
    await browsing.prepare('nav_goto', { url: 'about:blank' });
    await this.leaveUnsaved(browsing);
  }

  private async arrive(site: CallSite | undefined, browsing: Browsing, goAgain: () => Promise<unknown>): Promise<void> {
    if (!this.hasBegun && (await this.leaveUnsaved(browsing))) await goAgain();
    const tab = await browsing.tab();
    this.hasBegun = true;
    await this.checkLogin(browsing);
    if (tab && !this.logsIn && !this.isLoginJob) checkStatus(tab.traffic.status ?? 200, tab.traffic.askedFor, site);
  }

  private async checkRows({ value }: Answer, [target]: unknown[], browsing: Browsing): Promise<void> {
    this.empty = undefined;
    if ((value as unknown[]).length > 0) return;
    this.empty = await wordsForEmpty(browsing);
    if (this.empty !== undefined) return;
    const isThere =
      typeof target === 'string' && (await browsing.glance(async (tab) => (await allOf(tab, target)).length > 0));
    if (!isThere)
      throw new SzkrabokError(
        'site_changed',
        'The list is not on the page, and the page does not say that it is empty.',
      );
    this.empty = '';
  }

  private noteVerdict(acted: Browsing['acted'] | undefined): void {
    if (!acted) return;
    this.says = acted.says ?? this.says;
    // An action that wrote nothing is vouched for by the next one that works.
    this.isDoubtFinal ||= this.doubt !== undefined && this.doubtsWrite;
    if (!this.isDoubtFinal)
      [this.doubt, this.doubtsWrite] = [acted.doubt, acted.writes.length > 0 || acted.isSave === true];
  }

  private async noteSuccess({ acted }: Browsing): Promise<void> {
    this.hasPassed = true;
    if (!this.isDoubtFinal) this.doubt = acted.doubt;
    if (acted.doubt === undefined) await this.row.prove();
  }

  private async explain(
    error: SzkrabokError,
    mends: Mend[],
    site: CallSite | undefined,
    browsing: Browsing,
  ): Promise<SzkrabokError> {
    const { writes } = this.row;
    if (writes.hasReachedWrite) return new SzkrabokError('cancelled', 'A dry run ends here.');
    if (browsing.signal.aborted || FINAL.test(error.code)) return error;
    await this.checkLogin(browsing);
    const [stopped] = writes.stopped;
    if (stopped && site && writes.wasStopped) {
      const request = requestOf(stopped, new URL(this.job.site).origin);
      return new Change(
        `That would send ${request}, and not ${mendedSends(mends, site).join(' or ')}. It was not sent.`,
        [generalPath(request)],
      );
    }
    const missed = missIn(error);
    if (missed) {
      const picks = (target: string): string =>
        mends.findLast((mend) => mend.site === site && mend.wanted === target)?.pick ?? target;
      return explainMiss(browsing, missed, site, picks, [...this.filled]);
    }
    return explainRefusal(browsing, error, site, this.filled);
  }
}
