import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { reasonOf, saveFile, type SharedTab } from '@szkrabok/driver';
import type { Relay } from '../prompt/relay.ts';
import type { Entry } from './chosen-files.ts';

/** The files that one picker gave a page. They are copies, so what the page writes to them is fetched and saved here. */
export class PickedCopies {
  readonly bucket = randomUUID();
  readonly firstSaved: Promise<void>;
  private saved = (): void => undefined;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly tab: SharedTab,
    /** Where each file goes, by its name. Any other goes among the downloads, so no original is replaced. */
    private readonly places = new Map<string, string>(),
  ) {
    this.firstSaved = new Promise((resolve) => (this.saved = resolve));
  }

  async fill(relay: Relay, entries: Entry[], empty?: string): Promise<void> {
    for (const { path, file } of entries)
      await relay.call('store', file ? [this.bucket, path, await readFile(file, 'base64')] : [this.bucket, path]);
    if (empty) await relay.call('store', [this.bucket, [empty], '']);
    await relay.call('reportWrites', [this.bucket]);
  }

  wrote(name: string, base64: string): void {
    const topic = `${this.bucket} ${name}`;
    this.saving = this.saving
      .then(() => this.save(name, Buffer.from(base64, 'base64')))
      .then(
        (text) => this.tab.notify(text, { topic }),
        (error: unknown) => this.tab.notify(`What the page saved was not kept: ${reasonOf(error)}`, { topic }),
      )
      .then(this.saved);
  }

  private async save(name: string, content: Buffer): Promise<string> {
    const known = this.places.get(name);
    if (known) await saveFile(known, content);
    const path = known ?? (await this.tab.browser.downloads.add(name, content));
    this.places.set(name, path);
    return `The page saved ${content.length} bytes to ${path}`;
  }
}
