import { randomUUID } from 'node:crypto';
import type { CDPSession, Frame, Page } from 'playwright-core';
import { ignoreBecause } from '../base/errors.ts';
import { OVERLAY } from '../page/shared-names.ts';

/** Where the script runs in one document. */
export interface ScriptContext {
  cdp: CDPSession;
  contextId: number;
  frameId: string;
  /** The context of the page's own scripts in that document. */
  pageContextId(): number | undefined;
}

export interface FrameScript<World> {
  source: string;
  /** The global function through which the script sends JSON. */
  binding: string;
  create(context: ScriptContext): World;
  heard(world: World, message: never): void;
  ended?(world: World): void;
  /** Sets up each of the page's processes. */
  session?(cdp: CDPSession): Promise<void>;
}

/** Runs a script in an isolated world of the session's documents, present and future. Gives the script's identifier. */
export async function installScript(
  cdp: CDPSession,
  { source, binding, worldName }: { source: string; binding: string; worldName: string },
): Promise<string> {
  const [, , , { identifier }] = await Promise.all([
    cdp.send('Page.enable'),
    cdp.send('Runtime.enable'),
    cdp.send('Runtime.addBinding', { name: binding, executionContextName: worldName }),
    cdp.send('Page.addScriptToEvaluateOnNewDocument', { source, worldName, runImmediately: true }),
  ]);
  return identifier;
}

/** Keeps a feature's script in an isolated world of every frame of a page, across navigations. */
export class FrameScripts<World> {
  readonly #page: Page;
  readonly #script: FrameScript<World>;
  // Every session is told of every world, including those of a script that is over.
  readonly #worldName = `szkrabok-${randomUUID()}`;
  readonly #sessions = new Map<Frame, CDPSession>();
  readonly #worlds = new Map<string, ScriptContext & { world: World }>();
  #attaching: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(page: Page, script: FrameScript<World>) {
    [this.#page, this.#script] = [page, script];
    page.on('framenavigated', this.#onFrame);
    for (const frame of page.frames()) this.#onFrame(frame);
  }

  /** Settles when the frames that are known now have the script. */
  get ready(): Promise<unknown> {
    return this.#attaching;
  }

  get sessions(): CDPSession[] {
    return [...this.#sessions.values()];
  }

  get worlds(): World[] {
    return [...this.#worlds.values()].map(({ world }) => world);
  }

  worldOf(frameId: string): World | undefined {
    return this.#worlds.get(frameId)?.world;
  }

  /** `farewell` is the last chance to call the script. */
  async close(farewell?: () => Promise<unknown>): Promise<void> {
    this.#closed = true;
    this.#page.off('framenavigated', this.#onFrame);
    await farewell?.();
    // Detaching removes the script and the binding. It fails only where the target has gone and taken them along.
    await Promise.allSettled(this.sessions.map((cdp) => cdp.detach()));
  }

  readonly #onFrame = (frame: Frame): void => {
    if (frame.name() === OVERLAY) return;
    this.#attaching = this.#attaching
      .then(() => this.#attach(frame))
      .catch(ignoreBecause("a frame in its parent's process has no session of its own"));
  };

  async #attach(frame: Frame): Promise<void> {
    if (this.#sessions.has(frame) || this.#closed) return;
    const cdp = await this.#page.context().newCDPSession(frame);
    if (this.#closed) return cdp.detach();
    const [{ source, binding }, worldName] = [this.#script, this.#worldName];
    this.#sessions.set(frame, cdp);
    this.#follow(cdp, frame);
    await Promise.all([installScript(cdp, { source, binding, worldName }), this.#script.session?.(cdp)]);
  }

  #follow(cdp: CDPSession, frame: Frame): void {
    const pageWorlds = new Map<string, number>();
    const known = (id?: number): (ScriptContext & { world: World })[] =>
      [...this.#worlds.values()].filter((each) => each.cdp === cdp && (id === undefined || each.contextId === id));
    const forget = (id?: number): void => {
      for (const { frameId, world } of known(id)) if (this.#worlds.delete(frameId)) this.#script.ended?.(world);
    };

    cdp.on('Runtime.executionContextCreated', ({ context: { id, name, auxData } }) => {
      const frameId = auxData?.frameId ?? '';
      if (auxData?.isDefault) pageWorlds.set(frameId, id);
      if (name !== this.#worldName) return;
      const context = { cdp, contextId: id, frameId, pageContextId: () => pageWorlds.get(frameId) };
      this.#worlds.set(frameId, { ...context, world: this.#script.create(context) });
    });
    cdp.on('Runtime.executionContextDestroyed', ({ executionContextId }) => forget(executionContextId));
    cdp.on('Runtime.executionContextsCleared', () => forget());
    cdp.on('close', () => {
      forget();
      this.#sessions.delete(frame);
    });
    cdp.on('Runtime.bindingCalled', ({ name, payload, executionContextId }) => {
      const [from] = name === this.#script.binding ? known(executionContextId) : [];
      if (from) this.#script.heard(from.world, JSON.parse(payload) as never);
    });
  }
}
