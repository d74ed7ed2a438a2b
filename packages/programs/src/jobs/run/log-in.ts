/** Logs in once for all the rows of a run that find the site logged out. */
import { type Call, ignoreBecause, SzkrabokError } from '@szkrabok/driver';
import { BY_PERSON } from '../file/header.ts';
import { checkInput } from '../input/rows.ts';
import { handOver } from './lanes.ts';
import type { LoadedJob } from './loaded-job.ts';
import { RowWrites } from './row-writes.ts';
import { RowRun, type RowsRun } from './row.ts';

/** What is left of an MCP call's time. A command waits by itself, if it has a terminal. */
const WAIT_SECONDS = 25;

export class Logins {
  /** The question that the person has not answered yet. */
  question: string | undefined;
  private latest: { done: Promise<void>; endedAt: number } | undefined;
  private hasWorked = false;

  constructor(
    private readonly job: LoadedJob,
    private readonly profile: string,
    private readonly run: RowsRun,
  ) {}

  /** A row has been done, so a login that ends after this may be renewed again. */
  noteRowDone(): void {
    this.hasWorked = true;
  }

  /** Resolves when a row that began at that time is worth trying again. */
  renew(lane: Call, began: number): Promise<void> {
    if (this.latest && this.latest.endedAt > began) return this.latest.done;
    if (this.latest && !this.hasWorked)
      throw new SzkrabokError('logged_out', 'The site is logged out again, just after a login.');
    const { login = BY_PERSON } = this.job;
    const logging = login === BY_PERSON ? this.askPerson(lane) : this.runJob(lane, login);
    const latest = { done: logging.finally(() => (latest.endedAt = performance.now())), endedAt: Infinity };
    [this.latest, this.hasWorked] = [latest, false];
    return latest.done;
  }

  private async runJob(lane: Call, name: string): Promise<void> {
    const job = this.run.jobNamed(name, this.job);
    const [row] = checkInput(job, {}, undefined, []).rows;
    const unnoted = new RowWrites(async () => undefined);
    const { status, message } = await new RowRun(lane, this.profile, this.run, unnoted, true).outcome(
      job,
      row?.args ?? {},
    );
    if (status !== 'done' && status !== 'unsure')
      throw new SzkrabokError('logged_out', `The site is logged out, and the job ${name} did not log in. ${message}`);
    this.run.notes.add(`Logged in with the job ${name}.`);
  }

  private async askPerson(lane: Call): Promise<void> {
    const { client, options } = this.run.caller;
    const { host } = new URL(this.job.site);
    const text = `Please log in to ${host}, so that the job ${this.job.name} can run.`;
    handOver(await lane.currentTab(), client);
    const asking = async (): ReturnType<typeof client.perform> =>
      client.perform(
        client.driver.reach('session_ask'),
        { text, profile: this.profile, timeout: options.shell ? 0 : WAIT_SECONDS },
        { ...options, signal: this.run.signal },
      );
    const { status, address, words } =
      (await asking().catch(ignoreBecause('the error says what is needed')))?.data ?? {};
    if (status === 'done') return;
    if (status === 'waiting') this.question = text;
    const asked =
      status === 'waiting'
        ? `The person is asked to log in, in the browser's window or at ${address}`
        : status
          ? `The person declined${words ? `: ${words}` : '.'}`
          : '';
    throw new SzkrabokError(
      'logged_out',
      `The profile is not logged in at ${host}. Log in and run it again, or name a login job with @login. ${asked}`.trim(),
    );
  }
}
