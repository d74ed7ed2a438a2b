import { existsSync, realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { type Call, type Result, type Tab, untilSettled } from '@szkrabok/driver';
import { runHook } from '../inject/hooks.ts';
import { inject } from '../inject/inject.ts';
import { readSource } from '../inject/source.ts';
import type { HookName, Project } from '../project/project.ts';
import { fileOf, type Script } from '../project/script.ts';
import type { LiveClient } from '../live-client.ts';
import { Authorship } from './authorship.ts';
import { watchFiles } from './files.ts';

const DEFAULT_DEBOUNCE_MS = 100;
/** chokidar drops a change that follows another within 50 ms, so the file is read no sooner. */
const SHORTEST_DEBOUNCE_MS = 60;
/** A build that rewrites its own sources differently each time would otherwise never end. */
const MOST_BUILDS_WITHOUT_A_SAVE = 4;

export interface Reporter {
  result(result: Result): void;
  note(text: string): void;
  failure(error: unknown): void;
}

/** Builds and injects one script whenever a watched file is saved, and injects it whenever the tab loads. */
export class WatchLoop {
  readonly #authorship = new Authorship();
  readonly #changed = new Set<string>();
  readonly #stop = new AbortController();
  readonly #cleanups: (() => unknown)[] = [];
  #queue: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #injected: string | undefined;
  #buildIsBroken = false;
  #loadIsQueued = false;
  #buildsWithoutASave = 0;

  constructor(
    readonly script: Script,
    private readonly project: Project,
    private readonly live: LiveClient,
    private readonly reporter: Reporter,
  ) {}

  /** Starts watching and makes the first injection. If that fails it is reported, and the next save tries again. */
  async start(): Promise<void> {
    await this.live.run(async (call) => {
      const { watch, files } = this.project;
      const file = fileOf(this.script.url);
      const own = file === undefined ? [] : [file, existsSync(file) ? realpathSync(file) : file];
      const paths = [...new Set([...own, ...watch.paths])];
      const debounce = Math.max(watch.debounce ?? DEFAULT_DEBOUNCE_MS, SHORTEST_DEBOUNCE_MS);
      for (const path of own) this.#authorship.expectOutput(path);

      const watcher = await watchFiles({
        paths,
        folders: [...files.map((each) => dirname(each)), call.cwd],
        onError: (error) => this.reporter.failure(error),
        onChange: (path) => {
          this.#changed.add(path);
          clearTimeout(this.#timer);
          this.#timer = setTimeout(() => this.#enqueue((next) => this.#afterChanges(next)), debounce);
        },
      });
      this.#cleanups.push(() => watcher.close());
      const shown = paths.map((path) =>
        path.replace(/^(!?)(.*)/, (_, not, rest) => not + (relative(call.cwd, rest) || '.')),
      );
      this.reporter.note(
        shown.length > 0 ? `Watching ${shown.join(', ')}` : 'Watching for reloads only: no [watch] paths are set.',
      );
    });
    this.#cleanups.push(this.live.follow((tab) => this.#onLoads(tab)));
    this.#enqueue((call) => this.#rebuild(call, true));
    await this.#queue;
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    for (const cleanup of this.#cleanups.splice(0)) await cleanup();
    clearTimeout(this.#timer);
    await this.#queue;
  }

  #enqueue(task: (call: Call) => Promise<void>): void {
    const { signal } = this.#stop;
    this.#queue = this.#queue
      .then(() => (signal.aborted ? undefined : this.live.run(task, signal)))
      .catch((error: unknown) => (signal.aborted ? undefined : this.reporter.failure(error)));
  }

  #onLoads({ page }: Tab): () => void {
    const onLoad = (): void => {
      if (this.#loadIsQueued) return;
      this.#loadIsQueued = true;
      this.#enqueue(async (call) => {
        // If the page navigates again during this wait, the script is injected only once, at the end.
        await this.#rendered(call).finally(() => (this.#loadIsQueued = false));
        const source = this.#buildIsBroken ? this.#injected : await readSource(this.script, this.project, call);
        if (source !== undefined) await this.#inject(source, call);
      });
    };
    page.on('domcontentloaded', onLoad);
    return () => page.off('domcontentloaded', onLoad);
  }

  /** Waits for the page to settle, because an application renders some time after its document has loaded. */
  async #rendered(call: Call): Promise<void> {
    const tab = await this.live.tab(call);
    await tab.shared.inTurn(call.signal, () => untilSettled(tab));
  }

  async #afterChanges(call: Call): Promise<void> {
    const changes = [...this.#changed].map((file) => ({ file, author: this.#authorship.of(file) }));
    this.#changed.clear();
    const saved = changes.some(({ author }) => author === 'saved');
    const unsure = changes.find(({ author }) => author === 'unsure');
    if (saved) this.#buildsWithoutASave = 0;
    else if (!unsure) return;
    else if (++this.#buildsWithoutASave > MOST_BUILDS_WITHOUT_A_SAVE) {
      const file = relative(call.cwd, unsure.file);
      return this.reporter.note(`${file} changes during every build. Waiting for the next save.`);
    }
    await this.#rebuild(call, saved);
  }

  async #rebuild(call: Call, evenIfSame: boolean): Promise<void> {
    this.#buildIsBroken = true;
    await this.#hook('preBuild', call);
    this.#buildIsBroken = false;
    const source = await readSource(this.script, this.project, call);
    if (evenIfSame || source !== this.#injected) await this.#inject(source, call);
  }

  async #inject(source: string, call: Call): Promise<void> {
    const isRepeat = this.#injected !== undefined;
    const { text, data } = await inject(this.script, source, await this.live.tab(call), { brief: isRepeat });
    this.#injected = source;
    this.reporter.result({ text: isRepeat ? `${new Date().toTimeString().slice(0, 8)} ${text}` : text, data });
    await this.#hook('postInject', call);
  }

  async #hook(name: HookName, call: Call): Promise<void> {
    if (!this.project.hooks[name]) return;
    const output = await this.#authorship.during(name, () => runHook(name, this.project, call));
    if (output) this.reporter.note(output);
  }
}
