import { ignoreBecause, logFailure, type SharedTab, SzkrabokError, within } from '@szkrabok/driver';
import { attendPrompts } from '@szkrabok/prompts';
import type { FileChooser } from 'playwright-core';
import type { Input } from '../wire/from-viewer.ts';
import type { FromPage } from '../wire/page.ts';
import type { Picker, ToViewer } from '../wire/to-viewer.ts';
import { sendInput } from './input.ts';
import { type Choosing, MOVED_ON, OpenPicker } from './open-picker.ts';
import { PageScript, type ScriptedFrame } from './page-script.ts';
import { Screencast } from './screencast.ts';

/** Pickers and cursor changes within this time of a viewer's input are attributed to that viewer. */
const CAUSED_MS = 3_000;
/** A page may copy for this long after a click or a key, as in Chromium. */
const GESTURE_MS = 5_000;
const HANDLED_MS = 300;
const FIELD_GONE = 'The page has moved on, and that field is gone. Nothing was chosen.';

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
  #gesture: { watcher: Watcher; at: number } | undefined;
  #focus: ToViewer | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #lastInput: Promise<unknown> = Promise.resolve();
  #picker: OpenPicker | undefined;

  constructor(
    readonly tab: SharedTab,
    private readonly onAnswer: (answer: Extract<FromPage, { type: 'answer' }>) => void,
  ) {
    this.script = new PageScript(
      tab,
      (message, frame) => this.#hear(message, frame),
      (frame, isTop) => (isTop || this.#picker?.isIn(frame)) && this.#dropPicker(FIELD_GONE),
    );
  }

  #hear(message: FromPage, frame: ScriptedFrame): void {
    if (message.type === 'answer') this.onAnswer(message);
    else if (message.type === 'picker') this.#openPicker({ frame }, message.picker);
    else if (message.type === 'pickerGone' && this.#picker?.isIn(frame)) this.#dropPicker(FIELD_GONE);
    else if (message.type === 'cursor') this.#recentUser?.send(message);
    else if (message.type === 'focus') {
      this.#focus = message;
      for (const watcher of this.#watchers) watcher.send(message);
    }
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
    if (this.#focus) watcher.send(this.#focus);
    return () => {
      if (!this.#watchers.delete(watcher) || this.isWatched) return;
      this.#picker?.answer({}).catch(logFailure);
      this.#screencast?.stop();
      this.#inUse?.end();
      this.#screencast = this.#inUse = this.#user = this.#gesture = this.#picker = undefined;
    };
  }

  /** Routes the tab's prompts and file choosers to the view once a viewer uses the tab. Resolves when that is set up. */
  use(watcher: Watcher): Promise<unknown> {
    this.#user = { watcher, at: performance.now() };
    this.#screencast?.hurry();
    if (this.#inUse) return this.#inUse.ready;
    const prompts = attendPrompts(this.tab, { copied: (text) => this.#onCopy(text) });
    this.tab.page.on('filechooser', this.#onChooser);
    const end = (): void => (prompts.leave(), void this.tab.page.off('filechooser', this.#onChooser));
    this.#inUse = { ready: Promise.all([prompts.ready, this.script.ready, this.#choosersAreHeard()]), end };
    return this.#inUse.ready;
  }

  /** A busy page takes a click before the earlier request to report file choosers. Once it answers Playwright, it has had that. */
  async #choosersAreHeard(): Promise<void> {
    const { tab } = this;
    if (tab.dialog || tab.traffic.navigation) return;
    await within(tab.budgets.optional, tab.page.title()).catch(
      ignoreBecause('the next document reports them from its start'),
    );
  }

  /** Notes a viewer's click or key, after which the page may copy to their clipboard. */
  noteGesture(watcher: Watcher): void {
    this.#gesture = { watcher, at: performance.now() };
  }

  #onCopy(text: string | undefined): void {
    if (!this.#gesture || performance.now() - this.#gesture.at > GESTURE_MS) return;
    this.#gesture.watcher.send(
      text === undefined
        ? { type: 'problem', text: 'Only text can be copied through the view.' }
        : { type: 'copied', text },
    );
  }

  readonly #onChooser = (chooser: FileChooser): void =>
    this.#openPicker({ chooser }, { kind: 'files', multiple: chooser.isMultiple() });

  #openPicker(source: OpenPicker['source'], picker: Picker): void {
    const user = this.#recentUser;
    if (!user) return;
    this.#dropPicker();
    this.#picker = new OpenPicker(this.tab, user, source, picker);
  }

  #dropPicker(why?: string): void {
    this.#picker?.withdraw(why);
    this.#picker = undefined;
  }

  /** Sends input events in order, without waiting for the page to handle the previous one. */
  input(watcher: Watcher, input: Input): void {
    const screencast = this.#screencast;
    if (!screencast) return;
    // Just moving the mouse over the picture must not redirect the tab's prompts from its window to the view.
    const isPassing = input.kind === 'mouseMoved' && !this.#inUse;
    const ready = isPassing ? undefined : this.use(watcher);
    if (/^(mousePressed|mouseReleased|keyDown)$/.test(input.kind)) this.noteGesture(watcher);
    // A click on the page closes the browser's own list or calendar.
    if (input.kind === 'mousePressed' && this.#picker && 'frame' in this.#picker.source) this.#dropPicker();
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

  async pick(id: number, choice: Choosing): Promise<void> {
    const picker = this.#picker;
    if (picker?.id === id) {
      this.#picker = undefined;
      await picker.answer(choice);
    } else if ((choice.value ?? choice.paths) !== undefined) throw new SzkrabokError('not_found', MOVED_ON);
  }
}
