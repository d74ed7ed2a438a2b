import { logFailure, type SharedTab, within } from '@szkrabok/driver';
import { attendPrompts } from '@szkrabok/prompts';
import type { FileChooser } from 'playwright-core';
import type { Input } from '../wire/from-viewer.ts';
import type { FromPage } from '../wire/page.ts';
import type { ToViewer } from '../wire/to-viewer.ts';
import { ESCAPE, sendInput } from './input.ts';
import { PageScript, type ScriptedFrame } from './page-script.ts';
import { Screencast } from './screencast.ts';

/** Pickers, cursor changes and copies within this time of a viewer's input are attributed to that viewer. */
const CAUSED_MS = 3_000;
const HANDLED_MS = 300;

export interface Watcher {
  showFrame(frame: Buffer): void;
  send(message: ToViewer): void;
}

/** A tab that a viewer looks at, or in which a person may be answering a question. */
export class WatchedTab {
  readonly script: PageScript;
  readonly #watchers = new Set<Watcher>();
  #screencast: Screencast | undefined;
  #inUse: { ready: Promise<unknown>; end(): void } | undefined;
  #user: { watcher: Watcher; at: number } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #lastInput: Promise<unknown> = Promise.resolve();
  #picker: { frame: ScriptedFrame } | { chooser: FileChooser } | undefined;

  constructor(
    readonly tab: SharedTab,
    onAnswer: (answer: Extract<FromPage, { type: 'answer' }>) => void,
  ) {
    this.script = new PageScript(tab, (message, frame) => {
      if (message.type === 'answer') return onAnswer(message);
      if (message.type === 'picker' && this.#recentUser) this.#picker = { frame };
      if (message.type === 'picker' || message.type === 'cursor' || message.type === 'copied')
        this.#recentUser?.send(message);
    });
  }

  get #recentUser(): Watcher | undefined {
    return this.#user && performance.now() - this.#user.at < CAUSED_MS ? this.#user.watcher : undefined;
  }

  get isWatched(): boolean {
    return this.#watchers.size > 0;
  }

  /** Sends frames to the watcher until the returned function is called. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    this.#screencast ??= new Screencast(this.tab, (frame) => this.#watchers.forEach((each) => each.showFrame(frame)));
    if (this.#screencast.latest) watcher.showFrame(this.#screencast.latest);
    return () => {
      if (!this.#watchers.delete(watcher) || this.isWatched) return;
      this.pick({}).catch(logFailure);
      this.#screencast?.stop();
      this.#inUse?.end();
      this.#screencast = this.#inUse = this.#user = undefined;
    };
  }

  /** Routes the tab's prompts and file choosers to the view once a viewer uses the tab. Resolves when that is set up. */
  use(watcher: Watcher): Promise<unknown> {
    this.#user = { watcher, at: performance.now() };
    this.#screencast?.hurry();
    if (this.#inUse) return this.#inUse.ready;
    const prompts = attendPrompts(this.tab);
    this.tab.page.on('filechooser', this.#onChooser);
    const end = (): void => (prompts.leave(), void this.tab.page.off('filechooser', this.#onChooser));
    this.#inUse = { ready: Promise.all([prompts.ready, this.script.ready]), end };
    return this.#inUse.ready;
  }

  readonly #onChooser = (chooser: FileChooser): void => {
    if (!this.#recentUser) return;
    this.#picker = { chooser };
    this.#recentUser.send({ type: 'picker', picker: { kind: 'files', multiple: chooser.isMultiple() } });
  };

  /** Sends input events in order, without waiting for the page to handle the previous one. */
  input(watcher: Watcher, input: Input): void {
    const screencast = this.#screencast;
    if (!screencast) return;
    // Just moving the mouse over the picture must not redirect the tab's prompts from its window to the view.
    const isPassing = input.kind === 'mouseMoved' && !this.#inUse;
    const ready = isPassing ? undefined : this.use(watcher);
    const send = async (): Promise<void> => {
      const [cdp] = await Promise.all([screencast.cdp, ready]);
      if (input.kind === 'paste') {
        // The paste script could overtake the click that focuses the field, so wait for that click.
        await within(HANDLED_MS, this.#lastInput);
        if (await this.script.paste(input.text)) return;
      }
      this.#lastInput = sendInput(cdp, input, screencast.size).catch(logFailure);
    };
    this.#queue = this.#queue.then(send).catch(logFailure);
  }

  /** Answers the open picker. With neither a value nor files, that only closes it. */
  async pick({ value, paths }: { value?: string; paths?: string[] }): Promise<void> {
    const [picker, screencast] = [this.#picker, this.#screencast];
    this.#picker = undefined;
    if (!picker || !screencast) return;
    if ('chooser' in picker) return paths ? picker.chooser.setFiles(paths) : undefined;
    const cdp = await this.tab.cdp();
    if (await picker.frame.tell('isPicking')) await sendInput(cdp, { kind: 'keyDown', ...ESCAPE }, screencast.size);
    if (value !== undefined) await picker.frame.tell('pick', value);
  }
}
