import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, rmSync, statSync } from 'node:fs';
import * as z from 'zod';
import { ChatError, reasonOf } from '../format/error.ts';
import { formatJson, parseJson, type Json } from '../format/json.ts';
import { moveFile, readBytes, replaceFile } from './files.ts';
import { refuseNewer, VERSION } from './schema.ts';

const journalSchema = z.object({
  VERSION: z.literal(VERSION),
  FILES: z.array(z.object({ PATH: z.string(), BEFORE: z.string() })),
});

export const journalOf = (root: string): string => `${root}.journal`;
const stagedOf = (file: string): string => `${file}.staged`;
const digestOf = (file: string): string =>
  createHash('sha256')
    .update(readBytes(file) ?? '')
    .digest('hex');

/**
 * Writes all the files or none, under the caller's lock. Several files are first staged beside their places; the change
 * counts as made once the journal that lists them exists, and `recover` finishes it if this process cannot.
 */
export function commit(root: string, changed: Map<string, Json>): void {
  if (changed.size < 2) return changed.forEach((content, file) => write(file, content));
  try {
    changed.forEach((content, file) => write(stagedOf(file), content, file));
    write(journalOf(root), { VERSION, FILES: [...changed.keys()].map((PATH) => ({ PATH, BEFORE: digestOf(PATH) })) });
  } catch (error) {
    for (const file of changed.keys())
      if (statSync(stagedOf(file), { throwIfNoEntry: false })?.isFile()) rmSync(stagedOf(file));
    throw error;
  }
  recover(root);
}

/** Finishes the change that the journal lists, if there is one. */
export function recover(root: string): void {
  const journal = journalOf(root);
  const bytes = readBytes(journal);
  if (!bytes) return;
  const content = parseJson(bytes.toString(), journal);
  refuseNewer(content, journal);
  const { data } = journalSchema.safeParse(content);
  if (!data) throw new ChatError('bad_state', `${journal} is not a journal of szkrabok's. Move it away.`);
  const pending = data.FILES.filter(({ PATH }) => existsSync(stagedOf(PATH)));
  const edited = pending.find(({ PATH, BEFORE }) => digestOf(PATH) !== BEFORE)?.PATH;
  if (edited) {
    throw new ChatError(
      'bad_state',
      `${edited} was edited while an interrupted change to it was waiting in ${stagedOf(edited)}. ` +
        'Copy what you want from the staged file, then delete it.',
    );
  }
  for (const { PATH } of pending) moveFile(stagedOf(PATH), PATH);
  rmSync(journal);
}

/** `replaces` is the file whose place and permissions this one takes. */
function write(file: string, content: Json, replaces = file): void {
  try {
    const existing = statSync(replaces, { throwIfNoEntry: false });
    // A rename would replace a read-only file without complaint.
    if (existing) accessSync(replaces, constants.W_OK);
    replaceFile(file, `${formatJson(content)}\n`, existing?.mode);
  } catch (cause) {
    const problem = `Cannot write ${replaces} (${reasonOf(cause)}). Nothing was changed: see that it is writable and the disk has room.`;
    throw new ChatError('bad_state', problem, { cause });
  }
}
