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

  /** Oldest first. Lines that are damaged are left out, and so are changes to an entry that is no longer kept. */
  read(): Entry[] {
    const entries = new Map<unknown, object>();
    for (const file of this.files.filter(existsSync))
      for (const text of readFileSync(file, 'utf8').split('\n')) {
        const line = parsedJson(text) as { version?: number; id?: string } | null | undefined;
        if (Number(line?.version) > VERSION)
          throw new SzkrabokError(
            'bad_state',
            `${file} was written by a newer szkrabok (version ${line?.version}). Upgrade szkrabok.`,
          );
        entries.set(line?.id, { ...entries.get(line?.id), ...line });
      }
    return [...entries.values()].flatMap((entry) => entrySchema.safeParse(entry).data ?? []);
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
