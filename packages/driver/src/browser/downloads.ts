import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, rmdir, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { renameFileSync } from '@szkrabok/runtime/admin';
import { fitBytes } from '../base/cap.ts';
import { ignoreBecause, logFailure, reasonOf } from '../base/errors.ts';
import type { OpenTab, TabList } from '../tab/open-tab.ts';

const REMOTE_FAILURE = ' On a Playwright server every download does: open the profile without "remote" for it.';

/** A name that is one harmless file on any system. */
export function safeName(suggested: string): string {
  const cleaned = suggested
    .toWellFormed()
    .replace(/[\p{Cc}\p{Cf}/\\:*?"<>|]/gu, '_')
    .replace(/^[.\s-]+|[.\s]+$/g, '');
  const { name, ext } = parse(cleaned || 'download');
  return `${fitBytes(/^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name) ? `_${name}` : name, 150)}${fitBytes(ext, 20)}`;
}

/**
 * Gives the file the first free name of `a.csv`, `a-2.csv`, … An empty file reserves the name, since a rename overwrites
 * and some disks, such as exFAT, have no links.
 */
async function keep(file: string, folder: string, wanted: string): Promise<string> {
  const { name, ext } = parse(wanted);
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? wanted : `${name}-${copy}${ext}`);
    try {
      await writeFile(path, '', { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') continue;
      throw error;
    }
    try {
      renameFileSync(file, path);
      return path;
    } catch (error) {
      await rm(path, { force: true });
      throw error;
    }
  }
}

interface DownloadingBrowser extends TabList {
  readonly paths: { downloads: string };
  readonly owner: boolean;
  readonly remote: boolean;
  delayClose(work: Promise<unknown>): void;
}

interface Download {
  name: string;
  /** How much has arrived, of a `total` that is 0 if the site has not said. */
  bytes: number;
  total: number;
  tab: OpenTab | undefined;
}

/** Saves what the browser downloads under the profile, and tells the clients where. */
export class Downloads {
  readonly running = new Map<string, Download>();
  /** How many have begun. */
  count = 0;
  /** A folder for this process alone, so that each file is kept by only one of the attached processes. */
  private readonly incoming: string;

  constructor(private readonly browser: DownloadingBrowser) {
    this.incoming = join(browser.paths.downloads, `.incoming-${randomUUID()}`);
    browser.cdp.on('Browser.downloadWillBegin', ({ guid, frameId, suggestedFilename }) => {
      const tab = browser.tabs().find(({ targetId }) => targetId === frameId);
      this.running.set(guid, {
        name: safeName(suggestedFilename),
        bytes: 0,
        total: 0,
        tab: tab?.opener && tab.isBlank ? tab.opener : tab,
      });
      this.count++;
    });
    browser.cdp.on('Browser.downloadProgress', ({ guid, state, filePath, receivedBytes, totalBytes }) => {
      Object.assign(this.running.get(guid) ?? {}, { bytes: receivedBytes, total: totalBytes });
      if (state !== 'inProgress') browser.delayClose(this.ended(guid, state === 'completed', filePath));
    });
    // Otherwise the person's downloads would go to Playwright's temporary folder, and vanish with it.
    if (browser.owner) this.claim().catch(logFailure);
  }

  /** The setting is the whole browser's, and any client may have changed it, so each action makes it anew. */
  async claim(): Promise<void> {
    const { cdp, remote } = this.browser;
    const where = remote
      ? ({ behavior: 'default' } as const)
      : ({ behavior: 'allowAndName', downloadPath: this.incoming } as const);
    await cdp.send('Browser.setDownloadBehavior', { ...where, eventsEnabled: true });
  }

  private async ended(guid: string, completed: boolean, filePath: string | undefined): Promise<void> {
    const download = this.running.get(guid);
    if (!download) return;
    const { remote, paths } = this.browser;
    const file = join(this.incoming, guid);
    try {
      if (!completed)
        this.tell(guid, download, `The download of ${download.name} failed.${remote ? REMOTE_FAILURE : ''}`);
      else if (remote) this.tell(guid, download, `Downloaded ${filePath ?? download.name} on the browser's machine.`);
      else if (existsSync(file)) {
        await mkdir(paths.downloads, { recursive: true, mode: 0o700 });
        this.tell(guid, download, `Downloaded ${await keep(file, paths.downloads, download.name)}`);
      }
    } catch (error) {
      this.tell(
        guid,
        download,
        `${download.name} was downloaded to ${file}, and could not be given its name: ${reasonOf(error)}`,
      );
    } finally {
      this.running.delete(guid);
    }
  }

  /** Keeps content that did not come as a download, and gives its path. */
  async add(name: string, content: Uint8Array): Promise<string> {
    const file = join(this.incoming, randomUUID());
    await mkdir(this.incoming, { recursive: true, mode: 0o700 });
    await writeFile(file, content);
    return keep(file, this.browser.paths.downloads, safeName(name));
  }

  private tell(guid: string, { tab }: Download, text: string): void {
    const all = [...this.browser.members];
    const there = all.filter((member) => member.current === tab);
    for (const member of there.length > 0 ? there : all) member.notices.add(text, { topic: guid, isNews: true });
  }

  /** Drops what is half downloaded. A whole file that could not be given its name stays where the reply said. */
  async finish(): Promise<void> {
    const names = (await readdir(this.incoming).catch(ignoreBecause('nothing was downloaded'))) ?? [];
    for (const name of names) if (name.endsWith('.crdownload')) await rm(join(this.incoming, name), { force: true });
    await rmdir(this.incoming).catch(ignoreBecause('it is missing, or holds such a file'));
  }
}
