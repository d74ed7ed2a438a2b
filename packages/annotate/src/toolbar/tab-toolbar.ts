import { ignoreBecause, type SharedBrowser, targetIdOf } from '@szkrabok/driver';
import type { CDPSession, Page } from 'playwright-core';
import { INITIAL_CONTROLS, type Change, type Controls, type Request, type Signal, type View } from '../page/wire.ts';
import type { Store } from '../store/store.ts';
import { type AnnotatedTab, apply } from './changes.ts';
import { nameHighlighted } from './component-name.ts';
import { Frames } from './frames.ts';
import { putToolbarFirst } from './listener-order.ts';
import { inTopViewport, ownersOf } from './placement.ts';
import type { ToolbarFrame } from './toolbar-frame.ts';

/** The toolbar in one tab: it brings each new frame up to date, relays between frames and stores what the person does. */
export class TabToolbar implements AnnotatedTab {
  readonly frames: Frames;
  private controls = INITIAL_CONTROLS;
  private changes: Promise<unknown> = Promise.resolve();

  constructor(
    readonly browser: SharedBrowser,
    readonly page: Page,
    readonly store: Store,
    retire: string,
    private view: View,
  ) {
    page.on('popup', this.onPopup);
    this.frames = new Frames(page, retire, {
      request: (world, request) => void this.handle(world, request).catch((error: Error) => this.complain(error)),
      session: async (cdp) => (this.controls.paused ? this.setClock(cdp) : undefined),
    });
  }

  show(view: View): void {
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    void this.frames.tellAll('show', view);
  }

  set(change: Partial<Controls>): void {
    this.remember(change);
    void this.frames.tellAll('hear', { type: 'controls', change });
  }

  async close(): Promise<void> {
    this.page.off('popup', this.onPopup);
    await this.changes;
    await this.frames.close();
  }

  private readonly onPopup = (popup: Page): void => {
    targetIdOf(popup)
      .then((id) => {
        this.store.toolbar?.tabs.push(id);
        this.store.emit('change');
      })
      .catch(ignoreBecause('a popup that closed at once needs no toolbar'));
  };

  private async handle(world: ToolbarFrame, request: Request): Promise<unknown> {
    if (request.type === 'ping') return world.greeted ? this.pong(world) : this.greet(world, request.top, false);
    if (request.type === 'hello') return this.greet(world, request.top, request.late);
    if (request.type === 'signal') return this.relay(world, request.signal);
    if (request.type === 'highlighted') return nameHighlighted(world);
    this.enqueue(request);
  }

  private async greet(world: ToolbarFrame, isTop: boolean, late: boolean): Promise<void> {
    // Fails if the frame navigates meanwhile. In the new document the toolbar's listeners come first anyway.
    if (late) await putToolbarFirst(world).catch(() => undefined);
    Object.assign(world, { greeted: true, isTop });
    await Promise.all([
      world.tell('hear', { type: 'controls', change: this.controls }),
      world.tell('show', this.view),
      this.orient(world),
    ]);
  }

  private async pong(world: ToolbarFrame): Promise<void> {
    await Promise.all([world.tell('pong'), this.orient(world)]);
  }

  /** Sends a frame its path of iframe selectors, which it needs to find its notes. The path can change with the parent page. */
  private async orient(world: ToolbarFrame): Promise<void> {
    if (world.isTop || this.view.notes.every(({ frames }) => frames.length === 0)) return;
    // Fails while a frame on the way navigates. The next ping tries again.
    const owners = await ownersOf(this.frames, world).catch(() => []);
    const selectors = owners.map(({ selector }) => selector);
    if (selectors.length > 0) await world.tell('setFramePath', selectors);
  }

  private async relay(from: ToolbarFrame, signal: Signal): Promise<void> {
    if (signal.type === 'controls') this.remember(signal.change);
    if ('box' in signal && signal.box) signal.box = inTopViewport(signal.box, await ownersOf(this.frames, from));
    for (const world of this.frames.worlds) if (world !== from) void world.tell('hear', signal);
  }

  /** One at a time, so that Send comes after the note that was saved just before it. */
  private enqueue(change: Change): void {
    this.changes = this.changes
      .then(() => apply(this, change))
      .catch((error: Error) => {
        if (change.type === 'send') this.set({ chatDraft: change.text });
        this.complain(error);
      });
  }

  private remember(change: Partial<Controls>): void {
    const wasPaused = this.controls.paused;
    this.controls = { ...this.controls, ...change };
    if (wasPaused === this.controls.paused) return;
    for (const cdp of this.frames.sessions) this.setClock(cdp).catch((error: Error) => this.complain(error));
  }

  private async setClock(cdp: CDPSession): Promise<void> {
    // With the Animation domain enabled, Chromium resumes animations when the CDP session ends.
    await cdp.send('Animation.enable');
    await cdp.send('Animation.setPlaybackRate', { playbackRate: this.controls.paused ? 0 : 1 });
  }

  private complain(error: Error): void {
    void this.frames.top?.tell('hear', { type: 'problem', text: error.message.split('\n', 1).join() });
  }
}
