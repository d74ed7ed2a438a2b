/** Files on their way between the person's machine and the browser's. */
import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, rmSync } from 'node:fs';
import { mkdir, readdir, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { profilePaths, SzkrabokError } from '@szkrabok/driver';
import type { Download } from '../wire/to-viewer.ts';

const LISTED = 20;

export class Files {
  readonly #downloads: string;
  readonly #uploads = join(tmpdir(), `szkrabok-uploads-${randomUUID()}`);
  readonly #uploaded = new Map<string, string>();
  #listed: { at: number; files: Download[] } | undefined;

  constructor(profile: string) {
    this.#downloads = profilePaths(profile).downloads;
  }

  /** The newest first. */
  async downloads(): Promise<Download[]> {
    if (!existsSync(this.#downloads)) return [];
    const { mtimeMs: at } = await stat(this.#downloads);
    if (this.#listed?.at === at) return this.#listed.files;
    const entries = (await readdir(this.#downloads, { withFileTypes: true })).filter((entry) => entry.isFile());
    const files = await Promise.all(
      entries.map(async ({ name }) => ({ name, stats: await stat(join(this.#downloads, name)) })),
    );
    const newest = files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).slice(0, LISTED);
    this.#listed = { at, files: newest.map(({ name, stats }) => ({ name, bytes: stats.size })) };
    return this.#listed.files;
  }

  async pathOfDownload(name: string): Promise<string | undefined> {
    return (await this.downloads()).some((each) => each.name === name) ? join(this.#downloads, name) : undefined;
  }

  /** Saves an upload, and returns the id that the viewer uses to refer to it. */
  async receive(name: string, content: Readable): Promise<string> {
    const id = randomUUID();
    const folder = join(this.#uploads, id);
    const path = join(folder, basename(name).replace(/^\.*$/, 'file'));
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await pipeline(content, createWriteStream(path, { mode: 0o600 }));
    this.#uploaded.set(id, path);
    return id;
  }

  pathsOf(ids: string[] | undefined): string[] | undefined {
    return ids?.map((id) => {
      const path = this.#uploaded.get(id);
      if (!path) throw new SzkrabokError('not_found', 'That file is no longer here. Choose it again.');
      return path;
    });
  }

  /** Uploads are kept until the browser closes, because a page may read a chosen file at any time. */
  dropUploads(): void {
    this.#uploaded.clear();
    rmSync(this.#uploads, { recursive: true, force: true });
  }
}
