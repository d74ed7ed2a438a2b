import type { CDPSession, Frame, Page } from 'playwright-core';
import toolbar from '../page/frame.ts?script';
import { BINDING, HOST_TAG, type FrameApi, type Request } from '../page/wire.ts';
import { newId } from '../store/conversation.ts';
import { FrameWorld } from './frame-world.ts';

export interface FrameEvents {
  request(world: FrameWorld, request: Request): void;
  session(cdp: CDPSession): Promise<void>;
}

/** Keeps the toolbar's script in every frame of a page, across navigations. */
export class Frames {
  readonly #page: Page;
  readonly #source: string;
  // Every session is told of every world, including those of a toolbar that is over.
  readonly #worldName = `annotate-${newId()}`;
  readonly #events: FrameEvents;
  readonly #sessions = new Map<Frame, CDPSession>();
  readonly #worlds = new Map<string, FrameWorld>();
  #attaching = Promise.resolve();
  #closed = false;

  constructor(page: Page, retire: string, events: FrameEvents) {
    this.#page = page;
    this.#source = `globalThis.api = ${toolbar}.start(${JSON.stringify(retire)})`;
    this.#events = events;
    page.on('framenavigated', this.#onFrame);
    for (const frame of page.frames()) this.#onFrame(frame);
  }

  get sessions(): CDPSession[] {
    return [...this.#sessions.values()];
  }

  get worlds(): FrameWorld[] {
    return [...this.#worlds.values()].filter((world) => world.greeted);
  }

  get top(): FrameWorld | undefined {
    return this.worlds.find((world) => world.isTop);
  }

  worldOf(frameId: string): FrameWorld | undefined {
    return this.#worlds.get(frameId);
  }

  async tellAll<Method extends keyof FrameApi>(method: Method, ...args: Parameters<FrameApi[Method]>): Promise<void> {
    await Promise.all(this.worlds.map((world) => world.tell(method, ...args)));
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#page.off('framenavigated', this.#onFrame);
    await this.tellAll('stop');
    // Detaching removes the script and the binding. It fails only where the target has gone and taken them along.
    await Promise.allSettled(this.sessions.map((cdp) => cdp.detach()));
  }

  readonly #onFrame = (frame: Frame): void => {
    if (frame.name() === HOST_TAG) return;
    // A frame in its parent's process has no session of its own, and one that closed needs none.
    this.#attaching = this.#attaching.then(() => this.#attach(frame)).catch(() => undefined);
  };

  async #attach(frame: Frame): Promise<void> {
    if (this.#sessions.has(frame) || this.#closed) return;
    const cdp = await this.#page.context().newCDPSession(frame);
    if (this.#closed) return cdp.detach();
    this.#sessions.set(frame, cdp);
    this.#follow(cdp, frame);
    await Promise.all([
      cdp.send('Page.enable'),
      cdp.send('Runtime.enable'),
      cdp.send('Runtime.addBinding', { name: BINDING, executionContextName: this.#worldName }),
      cdp.send('Page.addScriptToEvaluateOnNewDocument', {
        source: this.#source,
        worldName: this.#worldName,
        runImmediately: true,
      }),
      this.#events.session(cdp),
    ]);
  }

  #follow(cdp: CDPSession, frame: Frame): void {
    const pageWorlds = new Map<string, number>();
    const find = (id: number): FrameWorld | undefined =>
      [...this.#worlds.values()].find((world) => world.cdp === cdp && world.contextId === id);
    const forget = (gone: (world: FrameWorld) => boolean): void => {
      for (const [frameId, world] of this.#worlds) if (world.cdp === cdp && gone(world)) this.#worlds.delete(frameId);
    };

    cdp.on('Runtime.executionContextCreated', ({ context: { id, name, auxData } }) => {
      const frameId = auxData?.frameId ?? '';
      if (auxData?.isDefault) pageWorlds.set(frameId, id);
      if (name === this.#worldName)
        this.#worlds.set(frameId, new FrameWorld(cdp, id, frameId, () => pageWorlds.get(frameId)));
    });
    cdp.on('Runtime.executionContextDestroyed', (event) =>
      forget((world) => world.contextId === event.executionContextId),
    );
    cdp.on('Runtime.executionContextsCleared', () => forget(() => true));
    cdp.on('close', () => {
      forget(() => true);
      this.#sessions.delete(frame);
    });
    cdp.on('Runtime.bindingCalled', ({ name, payload, executionContextId }) => {
      const world = name === BINDING ? find(executionContextId) : undefined;
      if (world) this.#events.request(world, JSON.parse(payload) as Request);
    });
  }
}
