import { randomUUID } from 'node:crypto';
import type { CDPSession, Frame, Page } from 'playwright-core';
import { ignoreBecause } from '../base/errors.ts';
import { OVERLAY } from '../page/shared-names.ts';
import { addSession } from './frame-sessions.ts';

/** Where the script runs in one document. */
export interface ScriptContext {
  cdp: CDPSession;
  contextId: number;
  frameId: string;
  /** The context of the page's own scripts in that document. */
  pageContextId(): number | undefined;
}

/** A script that runs in an isolated world of each document. `World` is its owner's object for one document. */
interface Script<World> {
  source: string;
  /** The global function through which the script sends JSON. */
  binding: string;
  create(context: ScriptContext): World;
  heard(world: World, message: never): void;
  ended?(world: World): void;
}

export interface FrameScript<World> extends Script<World> {
  /** Sets up each of the page's processes. */
  session?(cdp: CDPSession): Promise<void>;
}

/** Runs the script in the session's documents, present and future. Gives the function that uninstalls it. */
export async function installScript<World>(
  cdp: CDPSession,
  worldName: string,
  script: Script<World>,
): Promise<() => Promise<unknown>> {
  const { source, binding } = script;
  const worlds = new Map<number, World>();
  const pageContexts = new Map<string, number>();
  const end = (contextId: number): void => {
    const world = worlds.get(contextId);
    worlds.delete(contextId);
    if (world) script.ended?.(world);
  };
  const endAll = (): void => [...worlds.keys()].forEach(end);

  const listeners: [never, never][] = [];
  const listen: CDPSession['on'] = (event: unknown, listener: unknown) => {
    listeners.push([event as never, listener as never]);
    return cdp.on(event as never, listener as never);
  };
  listen('Runtime.executionContextCreated', ({ context: { id, name, auxData } }) => {
    const frameId = auxData?.frameId ?? '';
    if (auxData?.isDefault) pageContexts.set(frameId, id);
    if (name !== worldName) return;
    worlds.set(id, script.create({ cdp, contextId: id, frameId, pageContextId: () => pageContexts.get(frameId) }));
  });
  listen('Runtime.executionContextDestroyed', ({ executionContextId }) => end(executionContextId));
  listen('Runtime.executionContextsCleared', endAll);
  listen('close', endAll);
  listen('Runtime.bindingCalled', ({ name, payload, executionContextId }) => {
    const world = worlds.get(executionContextId);
    if (world && name === binding) script.heard(world, JSON.parse(payload) as never);
  });

  const [, , , { identifier }] = await Promise.all([
    cdp.send('Page.enable'),
    cdp.send('Runtime.enable'),
    cdp.send('Runtime.addBinding', { name: binding, executionContextName: worldName }),
    cdp.send('Page.addScriptToEvaluateOnNewDocument', { source, worldName, runImmediately: true }),
  ]);
  return () => {
    for (const [event, listener] of listeners) cdp.off(event, listener);
    return Promise.all([
      cdp.send('Page.removeScriptToEvaluateOnNewDocument', { identifier }),
      cdp.send('Runtime.removeBinding', { name: binding }),
      cdp.send('Runtime.disable'),
    ]);
  };
}

/** Keeps a feature's script in an isolated world of every frame of a page, across navigations. */
export class FrameScripts<World> {
  readonly #page: Page;
  readonly #script: FrameScript<World>;
  // Unique, because Chromium reports every world to every session, including the worlds of scripts that have been closed.
  readonly #worldName = `szkrabok-${randomUUID()}`;
  readonly #sessions = new Map<Frame, CDPSession>();
  /** The newest document's world, by its frame's id. */
  readonly #worlds = new Map<string, World>();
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
    return [...this.#worlds.values()];
  }

  worldOf(frameId: string): World | undefined {
    return this.#worlds.get(frameId);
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
    this.#attaching = this.#attaching.then(() => this.#attach(frame)).catch(ignoreBecause('the frame may have gone'));
  };

  async #attach(frame: Frame): Promise<void> {
    const cdp = !this.#closed && (await addSession(this.#sessions, frame));
    if (!cdp) return;
    if (this.#closed) return cdp.detach();
    const [script, worlds] = [this.#script, this.#worlds];
    // A frame that moves to another process may get its new document before the old one is reported gone.
    const installing = installScript(cdp, this.#worldName, {
      ...script,
      create(context) {
        const world = script.create(context);
        worlds.set(context.frameId, world);
        return { frameId: context.frameId, world };
      },
      heard: ({ frameId, world }, message) => worlds.get(frameId) === world && script.heard(world, message),
      ended: ({ frameId, world }) => worlds.get(frameId) === world && worlds.delete(frameId) && script.ended?.(world),
    });
    await Promise.all([installing, script.session?.(cdp)]);
  }
}
