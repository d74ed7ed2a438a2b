import { reasonOf, type SharedTab, SzkrabokError } from '@szkrabok/driver';
import { answerPrompt, nextPrompt } from '@szkrabok/prompts';
import type { WatchedTab, Watcher } from '../tab/watched-tab.ts';
import type { FromViewer } from '../wire/from-viewer.ts';
import type { FeedEntry, ProfileState, State, ToViewer } from '../wire/to-viewer.ts';
import { closeTab, go, reload, travel } from './browsing.ts';
import { FrameFlow } from './frame-flow.ts';
import type { LiveView, Observer } from './live-view.ts';
import type { Question } from './questions.ts';

/** For this long after a person's input, their view follows popups and does not jump to a question's tab. */
const AT_WORK_MS = 5_000;

export interface ViewerLine {
  send(message: string | Buffer): void;
  /** Opens the profile. Undefined if this viewer's address does not allow that. */
  open?(): Promise<unknown>;
}

/** One connected view page: tracks which tab it shows and handles its messages. */
export class Viewer implements Observer, Watcher {
  private readonly frames: FrameFlow;
  private readonly leave: () => void;
  tab: SharedTab | undefined;
  private watching: { watched: WatchedTab; stop(): void } | undefined;
  private following = true;
  private visible = true;
  private usedAt = -Infinity;
  private profileState: ProfileState | undefined;
  private sentState = '';

  constructor(
    private readonly view: LiveView,
    private readonly line: ViewerLine,
    readonly id: string,
  ) {
    this.frames = new FrameFlow(line.send);
    this.send({ type: 'feed', entries: view.feed, isWhole: true });
    this.send({ type: 'approvals', approvals: view.approvals.shown });
    if (view.holder?.id === id) [this.tab, this.following] = [view.holder.tab, false];
    this.leave = view.observe(this);
  }

  private get isAtWork(): boolean {
    return performance.now() - this.usedAt < AT_WORK_MS;
  }

  send(message: ToViewer): void {
    this.line.send(JSON.stringify(message));
  }

  showFrame(frame: Buffer): void {
    this.frames.offer(frame);
  }

  update(state: ProfileState): void {
    this.profileState = state;
    const tabs = this.view.browser?.tabs().filter(({ targetId }) => targetId) ?? [];
    const latest = tabs.toSorted((a, b) => Number(a.isBlank) - Number(b.isBlank) || b.lastUsed - a.lastUsed)[0];
    const wanted = [this.tab, this.tab?.opener, this.view.questions.open[0]?.tab, latest];
    this.show(wanted.find((tab) => tab && tabs.includes(tab)));
  }

  called(entries: FeedEntry[]): void {
    const tab = this.following ? this.tabWith(entries[0]?.tab) : undefined;
    if (tab) this.show(tab);
    if (entries.length > 0) this.send({ type: 'feed', entries, isWhole: false });
  }

  asked({ tab }: Question): void {
    if (!this.isAtWork) this.show(tab);
  }

  opened(tab: SharedTab): void {
    if (!this.isAtWork || !tab.opener || tab.opener !== this.tab) return;
    this.show(tab);
    void this.watching?.watched.use(this);
  }

  private tabWith(id: string | undefined): SharedTab | undefined {
    return id ? this.view.browser?.tabs().find(({ targetId }) => targetId === id) : undefined;
  }

  /** Sends the state before any frame, so that the viewer knows which tab the frames belong to. */
  private show(tab: SharedTab | undefined): void {
    this.tab = tab;
    this.sendState();
    const wanted = this.visible && this.profileState ? tab : undefined;
    if (this.watching?.watched.tab === wanted) return;
    this.watching?.stop();
    this.frames.offer(undefined);
    const watched = wanted && this.view.watched(wanted);
    this.watching = watched && { watched, stop: watched.watch(this) };
    this.view.refresh();
  }

  private sendState(): void {
    if (!this.profileState) return;
    const { holder } = this.view;
    const state: State = {
      ...this.profileState,
      canOpen: this.line.open !== undefined,
      shown: this.tab?.targetId,
      following: this.following,
      control: !holder ? 'agents' : holder === this ? 'you' : 'other',
      prompt: this.tab && nextPrompt(this.tab),
    };
    const text = JSON.stringify({ type: 'state', state } satisfies ToViewer);
    if (text !== this.sentState) this.line.send((this.sentState = text));
  }

  async hear(message: FromViewer): Promise<void> {
    try {
      await (this.look(message) || this.act(message));
    } catch (error) {
      this.send({ type: 'problem', text: reasonOf(error) });
    }
    if (message.type !== 'painted' && message.type !== 'input') this.view.refresh();
  }

  /** Handles the messages that change nothing in the browser. Returns false for any other message. */
  private look(message: FromViewer): boolean {
    if (message.type === 'painted') this.frames.painted();
    else if (message.type === 'visible') this.visible = message.on;
    else if (message.type === 'follow') this.follow(message.on);
    else if (message.type === 'takeOver') this.view.takeOver(this);
    else if (message.type === 'handBack') this.handBack();
    else if (message.type === 'show') this.show(this.tabWith(message.tab) ?? this.tab);
    else return false;
    if (message.type === 'takeOver' || message.type === 'show') this.following = false;
    return true;
  }

  private follow(on: boolean): void {
    this.following = on;
    const last = on ? this.tabWith(this.view.calls.findLast(({ tab }) => tab)?.tab) : undefined;
    if (last) this.show(last);
  }

  private handBack(): void {
    this.view.handBack(this);
    this.following = true;
  }

  private async act(message: FromViewer): Promise<unknown> {
    const view = this.view;
    const isPassing = message.type === 'input' && message.input.kind === 'mouseMoved';
    if (message.type === 'approve') return view.approvals.answer(message.id, message);
    if (view.holder && view.holder !== this) {
      if (isPassing) return;
      throw new SzkrabokError(
        'taken_over',
        'Another viewer has taken over. Press Take over to use the browser yourself.',
      );
    }
    if (message.type === 'open') return this.line.open?.();
    if (message.type === 'answer') {
      if (!view.questions.answer(message.id, message))
        throw new SzkrabokError('not_found', 'That question is no longer open.');
      return this.handBack();
    }
    // Stop following the agent, or the view could switch tabs and send the person's next keys to the wrong one.
    if (!isPassing) [this.following, this.usedAt] = [false, performance.now()];
    if (message.type === 'newTab') {
      const tab = await view.browser?.newTab();
      await tab?.cdp();
      return this.show(tab);
    }
    if (message.type !== 'closeTab') return this.watching && this.actInTab(this.watching.watched, message);
    const tab = this.tabWith(message.tab);
    return tab && closeTab(tab, () => this.show(tab));
  }

  private async actInTab(watched: WatchedTab, message: FromViewer): Promise<unknown> {
    const { tab } = watched;
    const { driver, files } = this.view;
    if (message.type === 'input') return message.tab === tab.targetId && watched.input(this, message.input);
    await watched.use(this);
    if (message.type === 'pick')
      return watched.pick(message.id, { value: message.value, paths: files.pathsOf(message.files) });
    if (message.type === 'prompt') {
      watched.noteGesture(this);
      return answerPrompt(driver, tab, { ...message, paths: files.pathsOf(message.files) });
    }
    if (message.type === 'go') return go(tab, message.url);
    return message.type === 'reload' ? reload(tab) : travel(tab, message.type === 'back' ? -1 : 1);
  }

  close(): void {
    // Work that outlasts the connection, such as closing a tab, must not start another screencast.
    this.visible = false;
    this.watching?.stop();
    this.watching = undefined;
    this.leave();
  }
}
