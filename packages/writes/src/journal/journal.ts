/** What agents and jobs have written in one profile. It is a file of lines that only grows, so a kill can damage only the last. */
import { EventEmitter } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { parsedJson } from '@szkrabok/driver';
import { profilePaths, renameFileSync, SzkrabokError } from '@szkrabok/runtime/admin';
import { type Entry, entrySchema } from './entry.ts';

const VERSION = 1;
/** A file of this size takes the place of the one before it. */
const MOST_BYTES = 5_000_000;

/** Oldest first. No profile's name has a `~`. */
function filesOf(profile: string): [older: string, current: string] {
  const { journal } = profilePaths(profile);
  return [journal.replace(/\.jsonl$/, '~older$&'), journal];
}

function* linesFromEnd(file: string): Generator<string> {
  const bytes = readFileSync(file);
  for (let end = bytes.length; end > 0;) {
    const start = bytes.lastIndexOf('\n', end - 1);
    yield bytes.toString('utf8', start + 1, end);
    end = start;
  }
}

export class Journal extends EventEmitter<{ entry: [Entry] }> {
  private readonly files: [string, string];
  private hasWritten = false;

  constructor(profile: string) {
    super();
    this.files = filesOf(profile);
  }

  /** Writes a new entry, or changes to one. They are in the file when this returns. */
  write(entry: Entry, changes?: Partial<Entry>): void {
    const [older, file] = this.files;
    this.emit('entry', Object.assign(entry, changes));
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    const line = `${JSON.stringify({ version: VERSION, id: entry.id, ...(changes ?? entry) })}\n`;
    if (size === 0) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    else if (size + Buffer.byteLength(line) >= MOST_BYTES) renameFileSync(file, older);
    // An earlier process may have been killed within a line.
    appendFileSync(file, size > 0 && !this.hasWritten ? `\n${line}` : line, { mode: 0o600 });
    this.hasWritten = true;
  }

  /**
   * The `most` latest entries, oldest first. Lines that are damaged are left out, and so are changes to an entry that is no
   * longer kept. It reads from the end, and so meets an entry's changes before the entry.
   */
  read(most = Infinity): Entry[] {
    const entries: Entry[] = [];
    const changes = new Map<unknown, object>();
    for (const file of this.files.filter(existsSync).reverse())
      for (const text of linesFromEnd(file)) {
        const line = parsedJson(text) as { version?: number; id?: string; time?: string } | null | undefined;
        if (Number(line?.version) > VERSION)
          throw new SzkrabokError(
            'bad_state',
            `${file} was written by a newer szkrabok (version ${line?.version}). Upgrade szkrabok.`,
          );
        const merged = { ...line, ...changes.get(line?.id) };
        const entry = line?.time === undefined ? undefined : entrySchema.safeParse(merged).data;
        if (!entry) changes.set(line?.id, merged);
        else if (entries.push(entry) >= most) return entries.reverse();
      }
    return entries.reverse();
  }
}

const journals = new Map<string, Journal>();

export function journalOf(profile: string): Journal {
  const key = profilePaths(profile).journal;
  if (!journals.has(key)) journals.set(key, new Journal(profile));
  return journals.get(key) as Journal;
}

export function deleteJournal(profile: string): void {
  for (const file of filesOf(profile)) rmSync(file, { force: true });
}
