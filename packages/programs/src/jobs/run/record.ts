/** What has become of each row of a job. It is a file of lines that only grows, so a kill can damage no line but the last. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, type FileHandle, mkdir, open, readdir, readFile, truncate } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { diskFull, profilePaths, SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import type { Header } from '../file/header.ts';
import type { InputRow } from '../input/rows.ts';

const VERSION = 1;

/** `writing` is noted before a write leaves. A row that is still so when its run is over was cut off. */
const state = z.enum(['open', 'writing', 'done', 'failed', 'unsure']);
export const recordFile = (profile: string, job: string): string =>
  join(profilePaths(profile).folder, 'jobs', `${job}.jsonl`);

export type RowState = z.output<typeof state>;

export const mayHaveWritten = (state: RowState | undefined): boolean =>
  state === 'done' || state === 'writing' || state === 'unsure';

const entry = z.object({ version: z.number(), params: z.string(), row: z.string(), state });
type Entry = z.output<typeof entry>;

/** A row is known by its values, so it may move in its file, or to another. The second of two equal rows is another row. */
function keysOf(site: string, params: string, rows: InputRow[]): string[] {
  const met = new Map<string, number>();
  return rows.map(({ number, given }) => {
    const values = params.split(',').map((name) => String(given[name] ?? ''));
    const text = JSON.stringify([new URL(site).origin, ...values])
      .normalize()
      .replaceAll('\u00a0', ' ');
    const hash = createHash('sha256').update(text).digest('hex').slice(0, 24);
    met.set(hash, (met.get(hash) ?? 0) + 1);
    return `${hash}.${number === undefined ? 0 : met.get(hash)}`;
  });
}

function parseLine(line: string, where: string): Entry {
  let version: unknown;
  try {
    const parsed = JSON.parse(line);
    if ((version = parsed.version) === VERSION) return entry.parse(parsed);
  } catch {
    // It is reported below.
  }
  const problem =
    Number(version) > VERSION
      ? `was written by a newer szkrabok (version ${version}). Upgrade szkrabok.`
      : 'is damaged, so nothing was run. Mend or delete that line. Without it, a row that is done may run again.';
  throw new SzkrabokError('bad_state', `${where} ${problem}`);
}

type States = Map<string, Map<string, RowState>>;

/** For each list of parameters that the job has had, the state of each row. A line that was cut off does not count. */
function statesIn(bytes: Buffer, file: string): States {
  const states: States = new Map();
  for (const [index, line] of bytes.toString().split('\n').slice(0, -1).entries()) {
    if (!line.trim()) continue;
    const { params, row, state } = parseLine(line, `${file}:${index + 1}`);
    states.set(params, (states.get(params) ?? new Map()).set(row, state));
  }
  return states;
}

export class RowRecord {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly params: string;

  private constructor(
    private readonly handle: FileHandle,
    private readonly job: Header,
    private readonly earlier: States,
  ) {
    this.params = job.params
      .map(({ name }) => name)
      .sort()
      .join();
  }

  static async open(file: string, job: Header): Promise<RowRecord> {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await appendFile(file, '', { mode: 0o600 });
    const bytes = await readFile(file);
    const [earlier, whole] = [statesIn(bytes, file), bytes.lastIndexOf('\n') + 1];
    // A line that was cut off was never on the disk whole, so its write did not leave.
    if (whole < bytes.length) await truncate(file, whole);
    return new RowRecord(await open(file, 'a'), job, earlier);
  }

  private isComparable(params: string): boolean {
    return params !== '' && params.split(',').every((name) => this.params.split(',').includes(name));
  }

  /** The parameters by which rows have been done, if the job has lost one of them and has not run since. */
  get lostParams(): string | undefined {
    const hasRows = (states: Map<string, RowState>): boolean =>
      [...states].some(([row, state]) => !row.endsWith('.0') && mayHaveWritten(state));
    return this.earlier.has(this.params)
      ? undefined
      : [...this.earlier].find(([params, states]) => !this.isComparable(params) && hasRows(states))?.[0];
  }

  /** Each row's key and earlier state. A row that was done before the job gained a parameter is known by the others. */
  find(rows: InputRow[], earlier = this.earlier): { key: string; earlier: RowState | undefined }[] {
    const lists = [...earlier.keys()]
      .filter((each) => each === this.params || this.isComparable(each))
      .sort((a, b) => b.length - a.length);
    const states = lists.map((params) =>
      keysOf(this.job.site, params, rows).map((key) => earlier.get(params)?.get(key)),
    );
    return keysOf(this.job.site, this.params, rows).map((key, index) => ({
      key,
      earlier: states.map((each) => each[index]).find(Boolean),
    }));
  }

  /** How many of the rows the record in that file has as written. */
  async countIn(file: string, rows: InputRow[]): Promise<number> {
    return this.find(rows, statesIn(await readFile(file), file)).filter(({ earlier }) => mayHaveWritten(earlier))
      .length;
  }

  /** After a failure every later note fails too, since part of a line may have been written. */
  async note(rows: string[], state: RowState): Promise<void> {
    if (rows.length === 0) return;
    const time = new Date().toISOString();
    const lines = rows.map((row) => `${JSON.stringify({ version: VERSION, params: this.params, row, state, time })}\n`);
    this.queue = this.queue.then(async () => {
      await this.handle.appendFile(lines.join(''));
      if (state === 'writing') await this.handle.datasync();
    });
    await this.queue.catch((cause: Error) => {
      throw (
        diskFull(cause) ??
        new SzkrabokError('bad_state', `The record of the job's rows cannot be written: ${cause.message}`, { cause })
      );
    });
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}

/** Refuses rows that are new to the record, but may have been done all the same. */
export async function refuseIfUnknown(
  record: RowRecord,
  job: string,
  profile: string,
  rows: InputRow[],
): Promise<void> {
  const advice = 'Nothing was run. To run them all the same, use --again (again: true).';
  if (record.lostParams)
    throw new SzkrabokError(
      'bad_state',
      `Rows were done with the parameters ${record.lostParams}, and cannot be recognised without them. ${advice}`,
    );
  for (const other of await readdir(dirname(profilePaths(profile).folder))) {
    const file = join(dirname(profilePaths(profile).folder), other, 'jobs', `${job}.jsonl`);
    const count = other !== profile && existsSync(file) ? await record.countIn(file, rows) : 0;
    if (count > 0)
      throw new SzkrabokError(
        'usage',
        `${count} of these rows ran in the profile "${other}", and this is "${profile}". ${advice} Otherwise name that profile.`,
      );
  }
}
