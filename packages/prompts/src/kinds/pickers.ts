/** showOpenFilePicker, showDirectoryPicker and showSaveFilePicker. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { LATE, quote, safeName, shorten, type Tab, within } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Question } from '../page/messages.ts';
import { PagePrompt } from '../prompt/page-prompt.ts';
import type { Answering } from '../prompt/prompt.ts';
import { promptsOf } from '../prompt/prompts-of.ts';
import { entriesOf } from './chosen-files.ts';
import { PickedCopies } from './picked-copies.ts';

export class OpenPicker extends PagePrompt {
  private readonly wanted = this.question.kind === 'folder' ? 'folder' : 'file';
  protected readonly choices = 'Give it with interact_upload on the same target, or dismiss with interact_dialog.';

  type = (): string => `${this.wanted}-picker`;

  message = (): string => `The page opened a ${this.wanted} picker and asks for a ${this.wanted}`;

  prepare(tab: Tab, accept: boolean, text: string | undefined): Answering {
    if (!accept) return this.refusal(`Cancelled the ${this.wanted} picker.`);
    return this.choose(tab, text ? [text] : []);
  }

  choose(tab: Tab, paths: string[]): Answering {
    if (paths.length === 0) throw new SzkrabokError('usage', `No path was given. ${this.describe()}`);
    if (paths.length > 1 && !('multiple' in this.question && this.question.multiple))
      throw new SzkrabokError('usage', `The picker takes one ${this.wanted}, not ${paths.length}. It is still open.`);
    const entries = entriesOf(tab.call, paths, this.wanted);
    const names = entries.flatMap(({ path }) => (path.length === 1 ? path : []));
    return async (did) => {
      const copies = promptsOf(tab.shared).calls.keep(this.relay, new PickedCopies(tab.shared));
      await copies.fill(this.relay, entries);
      did(`Gave ${names.length > 3 ? `${names.length} files` : names.join(', ')} to the ${this.wanted} picker.`);
      await this.send({ kind: 'files', bucket: copies.bucket, names }, true);
    };
  }
}

export class SavePicker extends PagePrompt<Question & { kind: 'save' }> {
  protected readonly choices = 'Answer with interact_dialog: accept saves it, at the path in text if you give one.';

  type = (): string => 'save-picker';

  message = (): string =>
    `The page opened a file picker to save ${this.question.name ? quote(shorten(this.question.name, 100)) : 'a file'}`;

  prepare({ call, shared, client }: Tab, accept: boolean, text: string | undefined): Answering {
    if (!accept) return this.refusal('Cancelled the file picker.');
    const path = text ? call.writable(text) : undefined;
    if (path && existsSync(path))
      throw new SzkrabokError('usage', `${path} exists, and a page may not replace it. Give a new file's path.`);
    const name = path ? basename(path) : safeName(this.question.name);
    return async (did) => {
      const places = new Map(path ? [[name, path]] : []);
      const copies = promptsOf(shared).calls.keep(this.relay, new PickedCopies(shared, places));
      await copies.fill(this.relay, [], name);
      did(`Chose ${name} in the file picker.`);
      await this.send({ kind: 'files', bucket: copies.bucket, names: [name] }, true);
      if ((await shared.answered(within(shared.budgets.chooser, copies.firstSaved))) === LATE)
        client.notices.add('The page has written nothing yet. A later reply will give the path.', {
          topic: `${copies.bucket} ${name}`,
        });
    };
  }
}
